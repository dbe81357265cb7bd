package org.termhood.input;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;

/** Which files of a folder are documents, and what each is called. It knows no file system. */
public final class DocumentNames {
  private static final Pattern PASSED_OVER =
      Pattern.compile(
          "\\..*|~\\$.*|.*~|#.*#|.*\\.(lock|lck|tmp|swp|css|js)|thumbs\\.db|desktop\\.ini|__macosx|_success"
              + "|typesystem\\.xml",
          Pattern.CASE_INSENSITIVE);
  private static final Pattern UNSAFE = Pattern.compile("[\\\\:*?\"<>|\\p{Cntrl}]|^\\.+$");
  private static final Pattern LIKE_A_PART =
      Pattern.compile(".*" + Pattern.quote(Part.SUFFIX) + "\\d+", Pattern.CASE_INSENSITIVE);

  private DocumentNames() {}

  /**
   * Where a document lies.
   *
   * @param folders the path of the folder that the user gave, or of the folder of a single file
   * @param below the path from there to the document
   */
  public record Location(List<String> folders, List<String> below) {
    private String name(int foldersShown) {
      List<String> steps =
          new ArrayList<>(
              folders.subList(Math.max(0, folders.size() - foldersShown), folders.size()));
      steps.addAll(below);
      steps.replaceAll(step -> UNSAFE.matcher(step).replaceAll("_"));
      return String.join("/", steps);
    }
  }

  /** Whether a file or folder of this name is hidden, a lock, or no document for another reason. */
  public static boolean isPassedOver(String fileName) {
    return PASSED_OVER.matcher(fileName).matches();
  }

  /**
   * A name for each document: its path below the folder given, with as many folders before it as
   * tell it from the others. The names differ even where letter case does not count.
   */
  public static List<String> of(List<Location> locations) {
    List<String> names = new ArrayList<>(locations.stream().map(at -> at.name(0)).toList());
    int deepest = locations.stream().mapToInt(at -> at.folders().size()).max().orElse(0);
    for (int shown = 1; shown <= deepest; shown++) {
      Map<String, Set<List<String>>> origins = new HashMap<>();
      for (int i = 0; i < names.size(); i++) {
        origins
            .computeIfAbsent(key(names.get(i)), k -> new HashSet<>())
            .add(locations.get(i).folders());
      }
      for (int i = 0; i < names.size(); i++) {
        if (origins.getOrDefault(key(names.get(i)), Set.of()).size() > 1) {
          names.set(i, locations.get(i).name(shown));
        }
      }
    }
    Set<String> taken = new HashSet<>();
    names.replaceAll(name -> numbered(name, taken));
    return names;
  }

  /** The number goes before the extension, which tells the format. */
  private static String numbered(String name, Set<String> taken) {
    String base = LIKE_A_PART.matcher(name).matches() ? name + "_" : name;
    int dot = base.lastIndexOf('.') > base.lastIndexOf('/') ? base.lastIndexOf('.') : base.length();
    String free = base;
    for (int n = 2; !taken.add(key(free)); n++) {
      free = base.substring(0, dot) + "-" + n + base.substring(dot);
    }
    return free;
  }

  private static String key(String name) {
    return name.toLowerCase(Locale.ROOT);
  }
}
