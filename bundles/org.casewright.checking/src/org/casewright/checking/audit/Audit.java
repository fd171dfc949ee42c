package org.casewright.checking.audit;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.casewright.domain.Domain;
import org.casewright.runtime.Diagnostic;
import org.casewright.runtime.Numbers;
import org.casewright.runtime.Place;
import org.casewright.runtime.Progress;
import org.casewright.runtime.Spelling;
import org.casewright.runtime.cases.Case;
import org.casewright.runtime.cases.CaseBase;
import org.casewright.runtime.vocabulary.Attribute;
import org.casewright.runtime.vocabulary.Side;

/** Lists a domain's suspect cases. Those that the analyst has confirmed are passed over. */
public final class Audit {
  private Audit() {}

  /** The surest first. */
  public static List<Suspicion> of(Domain domain, Progress progress) {
    progress.begin("Looking at the values", 0);
    List<Suspicion> found = ofValues(domain.stated(), progress);
    found.addAll(DoubtfulSolutions.in(domain, List.copyOf(found), progress));
    return open(found, domain);
  }

  /** A note on the grave findings, if there are any. It asks for no answer, and so is quick. */
  public static List<Diagnostic> mentionOfGrave(Domain domain, Progress progress) {
    List<Suspicion> grave = grave(domain.stated(), domain, progress).toList();
    if (grave.isEmpty()) {
      return List.of();
    }
    return List.of(
        Diagnostic.note(
            "suspect-cases",
            Place.of(domain.source().file()),
            "The cases have "
                + Numbers.count(grave.size(), "grave fault")
                + ", it seems, which casewright audit lists. "
                + Spelling.list(grave.get(0).cases())
                + ": "
                + grave.get(0).evidence()));
  }

  /** The grave findings that there would be about these cases, if they joined the domain's. */
  public static List<Suspicion> graveAbout(List<Case> added, Domain domain, Progress progress) {
    Set<String> names = added.stream().map(Case::id).collect(Collectors.toSet());
    CaseBase stated = domain.stated();
    CaseBase all =
        CaseBase.of(
            stated.vocabulary(), Stream.concat(stated.cases().stream(), added.stream()).toList());
    return grave(all, domain, progress)
        .filter(one -> one.cases().stream().anyMatch(names::contains))
        .toList();
  }

  private static Stream<Suspicion> grave(CaseBase cases, Domain domain, Progress progress) {
    return open(ofValues(cases, progress), domain).stream().filter(Suspicion::isGrave);
  }

  private static List<Suspicion> ofValues(CaseBase cases, Progress progress) {
    List<Suspicion> found = new ArrayList<>(RepeatedProblems.in(cases));
    for (Attribute attribute : cases.vocabulary().attributes()) {
      progress.checkCancelled();
      if (attribute.side() != Side.INFO) {
        found.addAll(Outliers.in(cases, attribute));
        found.addAll(RareSpellings.in(cases, attribute));
      }
    }
    return found;
  }

  private static List<Suspicion> open(List<Suspicion> found, Domain domain) {
    Set<String> confirmed = domain.knowledge().decided().confirmed();
    List<Suspicion> open = new ArrayList<>();
    for (Suspicion one : found) {
      List<String> suspects =
          one.suspects().stream().filter(id -> !confirmed.contains(id)).toList();
      if (!suspects.isEmpty()) {
        boolean compares =
            one.fault() == Suspicion.Fault.DUPLICATE
                || one.fault() == Suspicion.Fault.CONTRADICTION;
        open.add(
            new Suspicion(
                one.fault(),
                compares ? one.cases() : suspects,
                suspects,
                one.attribute(),
                one.likely(),
                one.certainty(),
                one.evidence()));
      }
    }
    open.sort(Comparator.comparingDouble(one -> -one.certainty()));
    return open;
  }
}
