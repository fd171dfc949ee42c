package org.casewright.owl.reason;

import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import org.casewright.owl.terms.Owl;
import org.casewright.runtime.Progress;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.semanticweb.HermiT.Configuration;
import org.semanticweb.HermiT.Reasoner;
import org.semanticweb.HermiT.monitor.TableauMonitorAdapter;
import org.semanticweb.owlapi.model.OWLAxiom;
import org.semanticweb.owlapi.model.OWLDataProperty;
import org.semanticweb.owlapi.model.OWLDifferentIndividualsAxiom;

/** Starts HermiT so that it can be cancelled, and so that its models can be read. */
public final class Hermit {
  private static final int MOST_PAIRED = 20;

  private Hermit() {}

  public static Reasoner start(Collection<? extends OWLAxiom> axioms, Progress progress) {
    Monitor monitor = new Monitor();
    monitor.progress = progress;
    return start(axioms, monitor);
  }

  static Reasoner start(Collection<? extends OWLAxiom> axioms, Monitor monitor) {
    monitor.progress.checkCancelled();
    Configuration configuration = new Configuration();
    configuration.monitor = monitor;
    configuration.throwInconsistentOntologyException = false;
    // A node blocked by a cached label has no blocker whose successors could be read.
    configuration.blockingSignatureCacheType = Configuration.BlockingSignatureCacheType.NOT_CACHED;
    return new Reasoner(configuration, Owl.ontologyOf(withoutPairs(axioms)));
  }

  /**
   * HermiT lists each pair of different individuals. Giving each a number of its own says the same.
   */
  private static List<OWLAxiom> withoutPairs(Collection<? extends OWLAxiom> axioms) {
    List<OWLAxiom> all = new ArrayList<>();
    for (OWLAxiom axiom : axioms) {
      if (axiom instanceof OWLDifferentIndividualsAxiom group
          && group.getOperandsAsList().size() > MOST_PAIRED) {
        OWLDataProperty number =
            Owl.DATA.getOWLDataProperty(Owl.internal("number", all.size()).getIRI());
        all.add(Owl.DATA.getOWLFunctionalDataPropertyAxiom(number));
        group
            .individuals()
            .forEach(
                one -> all.add(Owl.DATA.getOWLDataPropertyAssertionAxiom(number, one, all.size())));
      } else {
        all.add(axiom);
      }
    }
    return all;
  }

  /** Runs on the reasoner's thread, between its steps. */
  @NonNullByDefault({})
  static final class Monitor extends TableauMonitorAdapter {
    private static final long serialVersionUID = 1L;

    transient Progress progress = Progress.NONE;
    transient Runnable afterLoading = () -> {};

    @Override
    public void saturateStarted() {
      afterLoading.run();
    }

    @Override
    public void iterationStarted() {
      progress.checkCancelled();
    }
  }
}
