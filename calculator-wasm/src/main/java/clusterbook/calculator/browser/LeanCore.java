package clusterbook.calculator.browser;

import clusterbook.calculator.quantity.Decimal;
import org.teavm.model.AccessLevel;
import org.teavm.model.ClassHolder;
import org.teavm.model.ClassHolderTransformerContext;
import org.teavm.model.ElementModifier;
import org.teavm.model.MethodDescriptor;
import org.teavm.model.MethodHolder;
import org.teavm.model.emit.ProgramEmitter;
import org.teavm.vm.spi.TeaVMHost;
import org.teavm.vm.spi.TeaVMPlugin;

/**
 * Runs inside TeaVM's compiler. One concatenation of an {@code Object} makes every {@code toString}
 * reachable, and with them 20 KB of download that no reader's text ever comes from.
 */
public final class LeanCore implements TeaVMPlugin {
  @Override
  public void install(TeaVMHost host) {
    host.add(LeanCore::shorten);
  }

  private static void shorten(ClassHolder type, ClassHolderTransformerContext context) {
    if (type.getName().equals("java.lang.Double")) {
      MethodHolder method =
          type.getMethod(new MethodDescriptor("toString", double.class, String.class));
      ProgramEmitter body = ProgramEmitter.create(method, context.getHierarchy());
      body.invoke(Decimal.class, "plain", String.class, body.var(1, double.class)).returnValue();
    } else if (type.getName().equals("java.lang.Record")) {
      MethodHolder method = new MethodHolder(new MethodDescriptor("toString", String.class));
      method.setLevel(AccessLevel.PUBLIC);
      type.addMethod(method);
      ProgramEmitter.create(method, context.getHierarchy()).constant("record").returnValue();
    } else if ("java.lang.Record".equals(type.getParent())) {
      MethodHolder method = type.getMethod(new MethodDescriptor("toString", String.class));
      // The one that javac writes is final.
      if (method != null && method.hasModifier(ElementModifier.FINAL)) {
        type.removeMethod(method);
      }
    }
  }
}
