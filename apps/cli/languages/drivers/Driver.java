import java.io.PrintStream;
import java.lang.reflect.Constructor;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.util.Arrays;
import java.util.List;
import java.util.StringTokenizer;

/**
 * Calls the class Solution on each list that standard input holds. The arguments are the names that
 * its method may have. With --check before them, it only looks for the method.
 */
final class Driver {
  public static void main(String[] arguments) throws Throwable {
    // The solution's own prints go to standard error, so that they are not taken for the answer.
    PrintStream out = System.out;
    System.setOut(System.err);

    boolean check = arguments[0].equals("--check");
    List<String> names = Arrays.asList(arguments).subList(check ? 1 : 0, arguments.length);
    Method method = find(names);
    if (method == null) {
      System.err.println(
          "there is no class Solution with a method " + String.join(" or ", names) + "(int[])");
      System.exit(2);
    }
    if (check) return;

    Constructor<?> constructor = Solution.class.getDeclaredConstructor();
    constructor.setAccessible(true);
    method.setAccessible(true);
    try {
      for (String line : new String(System.in.readAllBytes()).split("\n")) {
        out.println(
            method.invoke(constructor.newInstance(), read(line, method.getParameterTypes()[0])));
      }
    } catch (InvocationTargetException thrown) {
      throw thrown.getCause();
    }
  }

  private static Method find(List<String> names) {
    for (Method method : Solution.class.getDeclaredMethods()) {
      Class<?>[] types = method.getParameterTypes();
      boolean takesItems =
          types.length == 1 && (types[0] == int[].class || types[0] == long[].class);
      if (takesItems && names.contains(method.getName())) return method;
    }
    return null;
  }

  private static Object read(String line, Class<?> type) {
    StringTokenizer words = new StringTokenizer(line, "[],");
    long[] wide = new long[words.countTokens()];
    int[] narrow = new int[wide.length];
    for (int i = 0; i < wide.length; i++) {
      wide[i] = Long.parseLong(words.nextToken());
      narrow[i] = (int) wide[i];
    }
    return type == long[].class ? wide : narrow;
  }
}
