package org.casewright.benchmarks.upkeep;

import java.nio.file.Path;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.casewright.checking.audit.Audit;
import org.casewright.checking.audit.Suspicion;
import org.casewright.checking.gain.Errors;
import org.casewright.domain.CaseSource;
import org.casewright.domain.Domain;
import org.casewright.domain.Knowledge;
import org.casewright.domain.open.Opener;
import org.casewright.runtime.Numbers;
import org.casewright.runtime.Progress;
import org.casewright.runtime.cases.CaseBase;
import org.casewright.runtime.vocabulary.Side;

/**
 * Plants faults in public tables, and tells how many an audit lists early. Its arguments are a seed
 * and tables below {@code CASEWRIGHT_DATA/tables}.
 */
public final class AuditQuality {
  private static final List<String> TABLES =
      List.of(
          "credit-a.arff",
          "vehicle.arff",
          "soybean.arff",
          "car.arff",
          "auto-mpg.arff",
          "abalone.arff");

  private AuditQuality() {}

  public static void main(String[] arguments) {
    String data = System.getenv("CASEWRIGHT_DATA");
    if (data == null) {
      System.out.println("Skipped: CASEWRIGHT_DATA does not name the folder of the public data.");
      return;
    }
    long seed = arguments.length > 0 ? Long.parseLong(arguments[0]) : 1;
    for (String table :
        arguments.length > 1 ? List.of(arguments).subList(1, arguments.length) : TABLES) {
      CaseBase clean =
          Opener.open(CaseSource.of(Path.of(data, "tables", table)), Progress.NONE)
              .cases()
              .solved();
      List<Suspicion> own = audit(clean);
      System.out.println(
          table + ", " + clean.size() + " cases, " + own.size() + " findings before planting");
      measure(new PlantedFaults(clean, seed), own);
    }
  }

  private static void measure(PlantedFaults faults, List<Suspicion> own) {
    CaseBase cases = faults.cases();
    List<Suspicion> findings = audit(cases);
    Map<Suspicion.Fault, Set<String>> planted = new TreeMap<>(faults.planted());
    Set<String> wrong = planted.getOrDefault(Suspicion.Fault.DOUBTFUL_SOLUTION, Set.of());
    planted.remove(Suspicion.Fault.DOUBTFUL_SOLUTION);
    int all = planted.values().stream().mapToInt(Set::size).sum();
    List<Suspicion> first = findings.stream().limit(2L * all).toList();
    int found = 0;
    for (Map.Entry<Suspicion.Fault, Set<String>> kind : planted.entrySet()) {
      int hits = hits(named(first, kind.getKey()), kind.getValue());
      found += hits;
      System.out.println(
          "  " + kind.getKey().code() + ": " + hits + " of " + kind.getValue().size());
    }
    System.out.println(
        "  within the first " + 2 * all + " findings: " + Numbers.percent((double) found / all));
    List<Suspicion> fresh =
        findings.stream()
            .filter(
                one ->
                    own.stream()
                        .noneMatch(
                            old ->
                                old.fault() == one.fault() && old.cases().containsAll(one.cases())))
            .limit(2L * all)
            .toList();
    System.out.println(
        "  passing over the table's own: "
            + planted.entrySet().stream()
                .mapToInt(kind -> hits(named(fresh, kind.getKey()), kind.getValue()))
                .sum()
            + " of "
            + all);
    List<String> doubted = named(findings, Suspicion.Fault.DOUBTFUL_SOLUTION);
    System.out.println(
        "  wrong solutions: "
            + hits(doubted, wrong)
            + " of "
            + wrong.size()
            + " in "
            + doubted.size()
            + " findings");
    if (!Errors.isNumeric(cases.vocabulary().attributes(Side.SOLUTION).get(0))) {
      compareWithRenn(cases, faults.planted(), wrong);
    }
  }

  /**
   * Without the other faults, which would skew its similarity, and which it is not made to tell
   * apart.
   */
  private static void compareWithRenn(
      CaseBase all, Map<Suspicion.Fault, Set<String>> planted, Set<String> wrong) {
    CaseBase cases =
        all.select(
            IntStream.range(0, all.size())
                .filter(
                    row ->
                        wrong.contains(all.id(row))
                            || planted.values().stream()
                                .noneMatch(names -> names.contains(all.id(row))))
                .toArray());
    Set<String> deleted = Renn.deletions(cases);
    int recall = hits(deleted, wrong);
    List<String> doubted =
        audit(cases).stream()
            .filter(
                one ->
                    one.fault() == Suspicion.Fault.DOUBTFUL_SOLUTION
                        || one.fault() == Suspicion.Fault.CONTRADICTION)
            .flatMap(one -> one.suspects().stream())
            .toList();
    int needed = 0;
    while (needed < doubted.size() && hits(doubted.subList(0, needed), wrong) < recall) {
      needed++;
    }
    System.out.println(
        "  alone: RENN finds "
            + recall
            + " among "
            + deleted.size()
            + " cases, the audit "
            + hits(doubted.subList(0, needed), wrong)
            + " among "
            + needed);
  }

  private static List<Suspicion> audit(CaseBase cases) {
    return Audit.of(Domain.of(cases, Knowledge.NONE), Progress.NONE);
  }

  private static List<String> named(List<Suspicion> findings, Suspicion.Fault fault) {
    return findings.stream()
        .filter(one -> one.fault() == fault)
        .flatMap(one -> one.cases().stream())
        .toList();
  }

  private static int hits(Collection<String> named, Set<String> planted) {
    return (int) named.stream().filter(planted::contains).distinct().count();
  }
}
