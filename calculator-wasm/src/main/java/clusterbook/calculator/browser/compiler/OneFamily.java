package clusterbook.calculator.browser.compiler;

import clusterbook.calculator.calculators.Download;
import java.util.List;
import org.teavm.model.ClassHolder;
import org.teavm.model.ClassHolderTransformer;
import org.teavm.model.ClassHolderTransformerContext;
import org.teavm.model.MethodDescriptor;

/**
 * Takes the calculators away from every other family of the manifest. TeaVM keeps only the code
 * that it can reach, so the build then holds nothing of them.
 */
record OneFamily(Download kept) implements ClassHolderTransformer {
  @Override
  public void transformClass(ClassHolder type, ClassHolderTransformerContext context) {
    if (Download.class.getName().equals(type.getParent())
        && !type.getName().equals(kept.getClass().getName())) {
      type.removeMethod(type.getMethod(new MethodDescriptor("calculators", List.class)));
    }
  }
}
