package org.casewright.owl.ground;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.Deque;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeSet;
import org.casewright.owl.reason.EntailedFact;
import org.casewright.owl.reason.Prover;
import org.casewright.owl.terms.DataUses;
import org.casewright.owl.terms.Lexicon;
import org.casewright.runtime.Progress;
import org.casewright.runtime.inference.Proposition;
import org.casewright.runtime.vocabulary.Value;
import org.semanticweb.owlapi.model.OWLAxiom;
import org.semanticweb.owlapi.model.OWLClassExpression;
import org.semanticweb.owlapi.model.OWLDataProperty;
import org.semanticweb.owlapi.model.OWLEntity;
import org.semanticweb.owlapi.model.OWLObjectProperty;
import org.semanticweb.owlapi.model.OWLProperty;

/**
 * The clauses for one ontology. A problem is a tree of {@link GroundTerm}s, and each gets the
 * axioms that can apply to it. What lies beyond the tree is summed up by {@link UnnamedValues}.
 */
public final class Grounding {
  public final ClauseList clauses;
  public final GroundObject root;

  final Inclusions inclusions;
  final RoleHierarchy roles;
  final Lexicon lexicon;
  final DataUses data;
  final Set<OWLEntity> visible;
  final List<Runnable> closings = new ArrayList<>();

  private final Prover prover;
  private final Progress progress;
  private final Set<List<OWLProperty>> paths = new HashSet<>();
  private final Deque<Runnable> pending = new ArrayDeque<>();
  private final Map<List<Object>, Proposition> premises = new LinkedHashMap<>();

  /**
   * @param attributePaths along which conclusions will be asked for
   */
  public Grounding(
      Collection<OWLAxiom> axioms,
      Set<OWLEntity> visible,
      Collection<List<OWLProperty>> attributePaths,
      Lexicon lexicon,
      DataUses data,
      Prover prover,
      Progress progress) {
    this.clauses = new ClauseList(progress);
    this.inclusions = new Inclusions(axioms, lexicon);
    this.roles = inclusions.roles;
    this.visible = visible;
    this.lexicon = lexicon;
    this.data = data;
    this.prover = prover;
    this.progress = progress;
    for (List<OWLProperty> path : attributePaths) {
      for (int from = 0; from < path.size(); from++) {
        for (int to = from + 1; to <= path.size(); to++) {
          paths.add(path.subList(from, to));
        }
      }
    }
    this.root = new GroundObject(this, ClauseList.TRUE, Optional.empty(), Set.of());
  }

  /** The variable that a query makes true if it states such a value. */
  public int premise(Proposition.Claim meaning, String attribute, Value value) {
    return premises
        .computeIfAbsent(
            List.of(meaning, attribute, value),
            key -> new Proposition(clauses.fresh(), meaning, attribute, value))
        .variable();
  }

  public List<Proposition> premises() {
    return List.copyOf(premises.values());
  }

  /** Whether each value of the role needs a term, and cannot be summed up by itself. */
  public boolean needsTerms(OWLObjectProperty role) {
    return roles.counted(role).isPresent() || inclusions.isIntricate(role);
  }

  /** Applies the axioms to all that queries can state. Only then can conclusions be asked for. */
  public void close() {
    while (!pending.isEmpty()) {
      pending.remove().run();
    }
    progress.begin("Compiling the ontology", closings.size());
    for (Runnable closing : closings) {
      closing.run();
      progress.advance(1);
    }
  }

  /** The texts that axioms and facts give to the property, or to one that shares its values. */
  public SortedSet<String> textsOf(OWLDataProperty role) {
    SortedSet<String> texts = new TreeSet<>();
    inclusions.texts.forEach(
        (other, own) -> {
          if (!Collections.disjoint(roles.above(role), roles.above(other))) {
            texts.addAll(own);
          }
        });
    data.of(role).texts().forEach(text -> texts.addAll(text.names()));
    return texts;
  }

  /** Queued, since a deep hierarchy would overflow the stack. */
  void later(Runnable step) {
    pending.add(step);
  }

  /** For each class, all that the reasoner finds of it, or nothing if it can have no member. */
  List<Optional<Set<EntailedFact>>> ask(List<OWLClassExpression> types, List<OWLProperty> path) {
    Set<List<OWLProperty>> followed = paths;
    if (!path.isEmpty() && !paths.contains(path)) {
      followed = new HashSet<>(paths);
      for (int to = 1; to <= path.size(); to++) {
        followed.add(path.subList(0, to));
      }
    }
    List<Prover.ClassQuestion> questions = new ArrayList<>();
    for (OWLClassExpression type : types) {
      questions.add(new Prover.ClassQuestion(type, followed));
    }
    Map<Prover.ClassQuestion, Optional<Set<EntailedFact>>> answers =
        prover.answer(questions, progress.silent());
    return questions.stream().map(answers::get).toList();
  }
}
