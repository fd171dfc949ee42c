package org.casewright.checking.diff;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/**
 * One thing that two versions of a domain say differently.
 *
 * @param name in the newer version, or in the older one if it is removed
 * @param earlierName in the older version; the same unless it was renamed
 * @param before in words; empty if it is added
 * @param after in words; empty if it is removed
 */
public record DomainDifference(
    DomainPart part,
    Alteration alteration,
    String name,
    String earlierName,
    String before,
    String after) {

  /** What a difference is about. */
  public enum DomainPart {
    RULE,
    ATTRIBUTE,
    WEIGHT,
    SIMILARITY,
    RETRIEVAL,
    CONCEPT,
    AXIOM,
    PARTITION,
    TEST,
    CASE;

    public String word() {
      return name().toLowerCase(Locale.ROOT);
    }
  }

  /** What became of it. */
  public enum Alteration {
    ADDED,
    REMOVED,
    CHANGED,
    /** It means the same under another name. */
    RENAMED;

    public String word() {
      return name().toLowerCase(Locale.ROOT);
    }
  }

  static DomainDifference added(DomainPart part, String name, String after) {
    return new DomainDifference(part, Alteration.ADDED, name, name, "", after);
  }

  static DomainDifference removed(DomainPart part, String name, String before) {
    return new DomainDifference(part, Alteration.REMOVED, name, name, before, "");
  }

  static DomainDifference changed(DomainPart part, String name, String before, String after) {
    return new DomainDifference(part, Alteration.CHANGED, name, name, before, after);
  }

  /** Compares things by name, whose words are equal just if their meanings are. */
  static List<DomainDifference> between(
      DomainPart part, Map<String, String> older, Map<String, String> newer) {
    List<DomainDifference> found = new ArrayList<>();
    newer.forEach(
        (name, after) -> {
          String before = older.getOrDefault(name, "");
          if (!older.containsKey(name)) {
            found.add(added(part, name, after));
          } else if (!before.equals(after)) {
            found.add(changed(part, name, before, after));
          }
        });
    older.forEach(
        (name, before) -> {
          if (!newer.containsKey(name)) {
            found.add(removed(part, name, before));
          }
        });
    return found;
  }
}
