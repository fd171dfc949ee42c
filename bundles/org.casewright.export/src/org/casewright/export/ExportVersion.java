package org.casewright.export;

import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.casewright.core.ContentHash;

/** An export's version, which ends in a hash of all its files. */
public final class ExportVersion {
  private static final String DRAFT = "cw000000000000";

  /** What a template holds in its place. */
  public static final String MAVEN_DRAFT = "1.0-" + DRAFT;

  public static final String PYTHON_DRAFT = "1.0+" + DRAFT;

  private static final Pattern STAMP = Pattern.compile("(?<=1\\.0[-+])cw[0-9a-f]{12}");
  private static final Pattern STAMPED_FILE =
      Pattern.compile("(.*/)?(pom\\.xml|pyproject\\.toml|Export\\.java|_version\\.py)");

  private ExportVersion() {}

  /** The files, with the version in place of the drafts. */
  public static List<GeneratedFile> stamped(List<GeneratedFile> files) {
    String listing =
        files.stream()
            .map(file -> file.path() + " " + ContentHash.of(file.content()))
            .sorted()
            .collect(Collectors.joining("\n"));
    String hash = ContentHash.of(listing.getBytes(StandardCharsets.UTF_8));
    String stamp = "cw" + hash.substring(0, DRAFT.length() - 2);
    return files.stream().map(file -> restamped(file, DRAFT, stamp)).toList();
  }

  /** The same whatever its version was, so that a new version alone is no change. */
  public static GeneratedFile unstamped(GeneratedFile file) {
    return stampOf(file).map(stamp -> restamped(file, stamp, DRAFT)).orElse(file);
  }

  /** The edited file, with the version of the generated one in place of its own, if it has one. */
  public static GeneratedFile following(GeneratedFile edited, GeneratedFile generated) {
    return stampOf(edited)
        .flatMap(old -> stampOf(generated).map(stamp -> restamped(edited, old, stamp)))
        .orElse(edited);
  }

  /** What follows the start of its dependencies may be the version of another export. */
  private static Optional<String> stampOf(GeneratedFile file) {
    return STAMPED_FILE.matcher(file.path()).matches()
        ? STAMP
            .matcher(text(file).split("<dependenc|dependencies ?=", 2)[0])
            .results()
            .map(MatchResult::group)
            .findFirst()
        : Optional.empty();
  }

  private static GeneratedFile restamped(GeneratedFile file, String old, String stamp) {
    return STAMPED_FILE.matcher(file.path()).matches()
        ? new GeneratedFile(
            file.path(), text(file).replaceFirst(old, stamp).getBytes(StandardCharsets.ISO_8859_1))
        : file;
  }

  /** A character for each byte, so that a file in any encoding stays as it is. */
  private static String text(GeneratedFile file) {
    return new String(file.content(), StandardCharsets.ISO_8859_1);
  }
}
