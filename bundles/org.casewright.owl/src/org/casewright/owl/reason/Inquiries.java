package org.casewright.owl.reason;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.casewright.owl.reason.ReasonerSession.LoadedFacts;
import org.casewright.runtime.Progress;
import org.casewright.runtime.vocabulary.Range;
import org.semanticweb.HermiT.model.Atom;
import org.semanticweb.HermiT.model.AtomicConcept;
import org.semanticweb.HermiT.model.Individual;
import org.semanticweb.owlapi.model.OWLClass;
import org.semanticweb.owlapi.model.OWLEntity;

/**
 * Settles inquiries. Each gets a model: what was derived there without a choice is entailed, what
 * is absent is not, and only the rest is put to the test.
 *
 * <p>A model that holds all of many individuals is too costly to build for each inquiry. Then what
 * follows from the individuals nearby is entailed, and one model of all the inquiries together
 * shows that nothing else is.
 */
final class Inquiries {
  private static final int MANY_INDIVIDUALS = 100;

  private record Doubt(Inquiry inquiry, EntailedFact finding) {}

  private final ReasonerSession session;
  private final CandidateEntailments.Terms terms;
  private final Function<OWLEntity, OWLClass> classOf;
  private final Progress progress;

  Inquiries(
      ReasonerSession session,
      CandidateEntailments.Terms terms,
      Function<OWLEntity, OWLClass> classOf,
      Progress progress) {
    this.session = session;
    this.terms = terms;
    this.classOf = classOf;
    this.progress = progress;
  }

  /** Advances the progress by two for each. */
  void settle(List<Inquiry> inquiries) {
    int individuals = session.individuals();
    boolean isCostly = individuals > MANY_INDIVIDUALS && inquiries.size() > 1;
    List<Inquiry> alone = new ArrayList<>();
    List<Inquiry> ofIndividuals = new ArrayList<>();
    List<Inquiry> together = new ArrayList<>();
    for (Inquiry one : inquiries) {
      (one.facts.onlyNameTheRoot()
              ? ofIndividuals
              : isCostly && session.needsIndividuals(one.facts) ? together : alone)
          .add(one);
    }
    settleEach(alone, LoadedFacts.NEEDED);
    settleIndividuals(ofIndividuals, isCostly);
    settleEach(together, LoadedFacts.NEARBY);
    together.removeIf(one -> !one.isSatisfiable);
    List<List<Inquiry>> batches = split(together, Math.max(1, individuals));
    batches.forEach(this::findDoubts);
    prepare(together);
    batches.forEach(batch -> test(batch, LoadedFacts.ALL));
  }

  private void settleEach(List<Inquiry> inquiries, LoadedFacts loaded) {
    for (Inquiry one : inquiries) {
      one.isSatisfiable = session.isSatisfiable(List.of(one.facts), loaded, List.of(), Set.of());
      if (one.isSatisfiable) {
        read(one, session.model(), true);
      }
      progress.advance(1);
    }
    prepare(inquiries);
    for (Inquiry one : inquiries) {
      test(List.of(one), loaded);
      one.doubtful.clear();
      progress.advance(1);
    }
  }

  /** These add nothing to the ontology's facts, so one model is as good as a model for each. */
  private void settleIndividuals(List<Inquiry> inquiries, boolean isCostly) {
    if (inquiries.isEmpty()) {
      return;
    }
    if (!readTogether(inquiries)) {
      inquiries.forEach(one -> one.isSatisfiable = false);
      return;
    }
    if (isCostly && spreadClasses(inquiries)) {
      readTogether(inquiries);
    }
    progress.advance(inquiries.size());
    prepare(inquiries);
    for (Inquiry one : inquiries) {
      if (isCostly) {
        test(List.of(one), LoadedFacts.NEARBY);
      }
      progress.advance(1);
    }
    test(inquiries, LoadedFacts.ALL);
  }

  /**
   * Whether there is a model. In it, the classes that individuals are known to have are certain.
   */
  private boolean readTogether(List<Inquiry> inquiries) {
    if (!session.isSatisfiable(
        factsOf(inquiries), LoadedFacts.ALL, session.knownTypes(), Set.of())) {
      return false;
    }
    TableauModel model = session.model();
    for (Inquiry one : inquiries) {
      one.doubtful.clear();
      read(one, model, true);
    }
    return true;
  }

  /**
   * Proves the individuals' own classes from what is nearby, round after round, since one's class
   * may follow from its neighbour's. Tells whether any was proved.
   */
  private boolean spreadClasses(List<Inquiry> inquiries) {
    int rounds = 0;
    for (boolean gained = true; gained; rounds++) {
      gained = false;
      for (Inquiry one : inquiries) {
        int known = one.certain.size();
        confirm(
            one.doubtful.stream()
                .filter(Inquiries::isOwnClass)
                .map(finding -> new Doubt(one, finding))
                .toList(),
            LoadedFacts.NEARBY);
        if (one.certain.size() > known) {
          gained = true;
          session.noteTypes(
              one.facts.root,
              one.certain.stream()
                  .filter(Inquiries::isOwnClass)
                  .map(finding -> classOf.apply(((EntailedFact.Member) finding).entity()))
                  .toList());
        }
      }
    }
    return rounds > 1;
  }

  /** What a model of them all adds to an inquiry's findings may be owed to the others. */
  private void findDoubts(List<Inquiry> batch) {
    if (session.isSatisfiable(factsOf(batch), LoadedFacts.ALL, List.of(), Set.of())) {
      TableauModel model = session.model();
      batch.forEach(one -> read(one, model, batch.size() == 1));
    } else if (batch.size() == 1) {
      batch.get(0).isSatisfiable = false;
    } else {
      halves(batch).forEach(this::findDoubts);
    }
  }

  private void read(Inquiry inquiry, TableauModel model, boolean isOwnModel) {
    CandidateEntailments candidates =
        new CandidateEntailments(model, session.nodeOf(inquiry.facts.root), terms, inquiry.onward);
    (isOwnModel ? inquiry.certain : inquiry.doubtful).addAll(candidates.certain);
    inquiry.doubtful.addAll(candidates.doubtful);
    inquiry.doubtful.removeIf(inquiry.certain::contains);
  }

  /** All models are built before any doubt is tested, so that one compilation serves all tests. */
  private void prepare(List<Inquiry> inquiries) {
    inquiries.stream()
        .flatMap(one -> one.doubtful.stream())
        .distinct()
        .filter(finding -> !finding.path().isEmpty())
        .forEach(this::denial);
  }

  private void test(List<Inquiry> inquiries, LoadedFacts loaded) {
    // A number cannot fail its lower and its upper bounds at once.
    inquiries.stream()
        .flatMap(one -> one.doubtful.stream().map(finding -> new Doubt(one, finding)))
        .collect(Collectors.partitioningBy(Inquiries::isUpperBound))
        .values()
        .forEach(doubts -> confirm(doubts, loaded));
  }

  /** One model without any of the findings refutes them all; failing that, each half is tried. */
  private void confirm(List<Doubt> doubts, LoadedFacts loaded) {
    List<Atom> asserted = new ArrayList<>();
    Set<Atom> denied = new LinkedHashSet<>();
    for (Doubt doubt : doubts) {
      Individual subject = doubt.inquiry().facts.root;
      if (doubt.finding() instanceof EntailedFact.Member member && member.path().isEmpty()) {
        denied.add(Atom.create(Facts.concept(classOf.apply(member.entity())), subject));
      } else {
        asserted.add(Atom.create(denial(doubt.finding()), subject));
      }
    }
    List<Facts> facts = factsOf(doubts.stream().map(Doubt::inquiry).distinct().toList());
    if (doubts.isEmpty() || session.isSatisfiable(facts, loaded, asserted, denied)) {
      return;
    }
    if (doubts.size() == 1) {
      doubts.get(0).inquiry().confirm(doubts.get(0).finding());
    } else {
      halves(doubts).forEach(half -> confirm(half, loaded));
    }
  }

  private AtomicConcept denial(EntailedFact finding) {
    return session.helperFor(finding.expression(classOf::apply).getObjectComplementOf());
  }

  private static List<Facts> factsOf(List<Inquiry> inquiries) {
    return inquiries.stream().map(one -> one.facts).toList();
  }

  private static <T> List<List<T>> split(List<T> whole, int size) {
    List<List<T>> parts = new ArrayList<>();
    for (int start = 0; start < whole.size(); start += size) {
      parts.add(whole.subList(start, Math.min(whole.size(), start + size)));
    }
    return parts;
  }

  private static <T> List<List<T>> halves(List<T> whole) {
    return split(whole, (whole.size() + 1) / 2);
  }

  private static boolean isOwnClass(EntailedFact finding) {
    return finding instanceof EntailedFact.Member && finding.path().isEmpty();
  }

  private static boolean isUpperBound(Doubt doubt) {
    return doubt.finding() instanceof EntailedFact.Datum datum
        && datum.value() instanceof Range range
        && Double.isFinite(range.high());
  }
}
