package clusterbook.calculator.browser;

import clusterbook.calculator.calculators.Families;
import org.teavm.jso.JSExport;

/**
 * The entry classes of release 0.1's browser builds.
 *
 * @deprecated Use {@link CoreExport}.
 */
@Deprecated
public final class Exports {
  private Exports() {}

  public static final class All {
    private All() {}

    @JSExport
    public static String call(String operation, String json) {
      return CoreExport.call(operation, json);
    }
  }

  public static final class Estimates {
    private static final BrowserCore CORE = new BrowserCore(Families.estimates());

    private Estimates() {}

    @JSExport
    public static String call(String operation, String json) {
      return CORE.call(operation, json);
    }
  }

  public static final class Hardware {
    private static final BrowserCore CORE = new BrowserCore(Families.hardware());

    private Hardware() {}

    @JSExport
    public static String call(String operation, String json) {
      return CORE.call(operation, json);
    }
  }

  public static final class Plans {
    private static final BrowserCore CORE = new BrowserCore(Families.plans());

    private Plans() {}

    @JSExport
    public static String call(String operation, String json) {
      return CORE.call(operation, json);
    }
  }

  public static final class Claims {
    private static final BrowserCore CORE = new BrowserCore(Families.claims());

    private Claims() {}

    @JSExport
    public static String call(String operation, String json) {
      return CORE.call(operation, json);
    }
  }
}
