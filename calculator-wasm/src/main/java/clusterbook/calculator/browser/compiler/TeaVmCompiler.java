package clusterbook.calculator.browser.compiler;

import java.util.stream.Collectors;
import org.teavm.backend.javascript.JSModuleType;
import org.teavm.backend.javascript.JavaScriptTarget;
import org.teavm.backend.javascript.TeaVMJavaScriptHost;
import org.teavm.backend.wasm.WasmGCTarget;
import org.teavm.diagnostics.DefaultProblemTextConsumer;
import org.teavm.diagnostics.Problem;
import org.teavm.model.MethodReader;
import org.teavm.model.PreOptimizingClassHolderSource;
import org.teavm.model.Program;
import org.teavm.model.ReferenceCache;
import org.teavm.parsing.ClasspathClassHolderSource;
import org.teavm.parsing.ClasspathResourceProvider;
import org.teavm.vm.MemoryBuildTarget;
import org.teavm.vm.TeaVM;
import org.teavm.vm.TeaVMBuilder;
import org.teavm.vm.TeaVMOptimizationLevel;
import org.teavm.vm.TeaVMTarget;

/** Runs TeaVM on the classes of this JVM's class path. */
final class TeaVmCompiler {
  private TeaVmCompiler() {}

  static byte[] compile(Target target) {
    ClassLoader loader = TeaVmCompiler.class.getClassLoader();
    ClasspathResourceProvider resources = new ClasspathResourceProvider(loader);
    ReferenceCache references = new ReferenceCache();
    TeaVM vm =
        new TeaVMBuilder(target.isWasm() ? wasm() : javaScript())
            .setClassLoader(loader)
            .setResourceProvider(resources)
            .setReferenceCache(references)
            .setClassSource(
                new PreOptimizingClassHolderSource(
                    new ClasspathClassHolderSource(resources, references, loader)))
            .setObfuscated(true)
            .setStrict(!target.isWasm())
            .build();
    vm.setOptimizationLevel(TeaVMOptimizationLevel.ADVANCED);
    vm.installPlugins();
    if (target.family() != null) {
      vm.add(new OneFamily(target.family()));
    }
    vm.setEntryPoint(target.entryClass());
    MemoryBuildTarget output = new MemoryBuildTarget();
    vm.build(output, target.file());
    String problems =
        vm.getProblemProvider().getSevereProblems().stream()
            .map(TeaVmCompiler::describe)
            .collect(Collectors.joining("\n"));
    if (!problems.isEmpty()) {
      throw new IllegalStateException("TeaVM cannot compile " + target.file() + ":\n" + problems);
    }
    return output.getContent(target.file());
  }

  /** Strict, or an index out of bounds would give {@code undefined} in silence. */
  private static TeaVMTarget javaScript() {
    JavaScriptTarget target = new WithoutNullChecks();
    target.setObfuscated(true);
    target.setStrict(true);
    target.setModuleType(JSModuleType.ES2015);
    target.setMaxTopLevelNames(Integer.MAX_VALUE);
    return target;
  }

  /** JavaScript throws on null by itself. TeaVM's plug-ins find the target by this interface. */
  private static final class WithoutNullChecks extends JavaScriptTarget
      implements TeaVMJavaScriptHost {
    @Override
    public void beforeInlining(Program program, MethodReader method) {
      // All that TeaVM does here is to insert those checks.
    }
  }

  /** Wasm traps on null and bounds by itself, and is a tenth smaller without the checks. */
  private static TeaVMTarget wasm() {
    WasmGCTarget target = new WasmGCTarget();
    target.setObfuscated(true);
    target.setStrict(false);
    return target;
  }

  private static String describe(Problem problem) {
    DefaultProblemTextConsumer text = new DefaultProblemTextConsumer();
    problem.render(text);
    return problem.getLocation() == null
        ? text.getText()
        : text.getText() + ", in " + problem.getLocation().getMethod();
  }
}
