package org.casewright.owl;

import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.TreeSet;
import org.casewright.owl.ground.ClauseList;
import org.casewright.owl.ground.GroundDatum;
import org.casewright.owl.ground.GroundObject;
import org.casewright.owl.ground.Grounding;
import org.casewright.owl.ground.ReachAnalysis;
import org.casewright.owl.ground.Uncompilable;
import org.casewright.owl.terms.Owl;
import org.casewright.runtime.InputException;
import org.casewright.runtime.Progress;
import org.casewright.runtime.inference.CompiledOntology;
import org.casewright.runtime.inference.IndividualReach;
import org.casewright.runtime.inference.Proposition;
import org.casewright.runtime.vocabulary.Attribute;
import org.casewright.runtime.vocabulary.Entailment;
import org.casewright.runtime.vocabulary.Kind;
import org.casewright.runtime.vocabulary.Range;
import org.casewright.runtime.vocabulary.Side;
import org.casewright.runtime.vocabulary.Symbols;
import org.casewright.runtime.vocabulary.Vocabulary;
import org.semanticweb.owlapi.model.OWLClassExpression;
import org.semanticweb.owlapi.model.OWLDataProperty;
import org.semanticweb.owlapi.model.OWLEntity;
import org.semanticweb.owlapi.model.OWLObjectProperty;
import org.semanticweb.owlapi.model.OWLProperty;

/** Compiles all that an ontology entails of problems, or rules out, into clauses. */
public final class OntologyCompiler {
  private final CaseCompletion completion;
  private final Naming naming;
  private final Theory theory;
  private final Map<Attribute, List<OWLProperty>> paths = new LinkedHashMap<>();
  private final Grounding grounding;
  private final ClauseList clauses;

  /** By attribute and name, the variable that a query states the name. */
  private final Map<Attribute, Map<String, Integer>> statedNames = new HashMap<>();

  private OntologyCompiler(CaseCompletion completion, Vocabulary vocabulary, Progress progress) {
    this.completion = completion;
    this.naming = completion.naming;
    this.theory = naming.theory;
    for (Attribute attribute : vocabulary.attributes(Side.PROBLEM)) {
      if (completion.questions.bearsOn(attribute)) {
        paths.put(attribute, completion.roles.pathOf(attribute));
      }
    }
    this.grounding =
        new Grounding(
            theory.axioms,
            theory.visible,
            paths.values(),
            theory.ontology.lexicon(),
            theory.data,
            theory.prover(),
            progress);
    this.clauses = grounding.clauses;
  }

  /**
   * @throws InputException if no clauses of a reasonable size are exact
   */
  public static CompiledOntology compile(
      Entailment entailment, Vocabulary vocabulary, Progress progress) {
    if (!(entailment instanceof CaseCompletion completion) || completion.isStructural()) {
      return CompiledOntology.NONE;
    }
    try {
      return new OntologyCompiler(completion, vocabulary, progress).compile();
    } catch (Uncompilable obstacle) {
      throw new InputException(
          "cannot-export",
          completion.naming.theory.place(),
          "Code without a reasoner cannot draw all that this ontology entails. "
              + obstacle.getMessage(),
          obstacle.remedy());
    }
  }

  private CompiledOntology compile() {
    describe(grounding.root, 0, List.copyOf(paths.keySet()), ClauseList.TRUE);
    grounding.close();
    List<Proposition> propositions = new ArrayList<>(grounding.premises());
    paths.forEach(
        (attribute, path) -> {
          AttributeConclusions conclusions =
              new AttributeConclusions(attribute, path, completion.findings, clauses);
          grounding.root.report(path, ClauseList.TRUE, conclusions);
          propositions.addAll(conclusions.close());
        });
    Map<String, List<OWLProperty>> named = new LinkedHashMap<>();
    paths.forEach((attribute, path) -> named.put(attribute.name(), path));
    IndividualReach individuals =
        new ReachAnalysis(grounding, named, one -> naming.taxonomy().descendants(naming.name(one)))
            .of(theory.visible.stream().filter(OWLEntity::isOWLNamedIndividual).toList());
    return new CompiledOntology(clauses.all(), propositions, individuals, completion.parts);
  }

  /** States the attributes whose paths lead through the object, as {@link Concepts} does. */
  private void describe(GroundObject object, int depth, List<Attribute> attributes, int guard) {
    Map<OWLProperty, List<Attribute>> deeper = new LinkedHashMap<>();
    for (Attribute attribute : attributes) {
      List<OWLProperty> path = paths.get(attribute);
      if (depth < completion.concepts.sharedSteps(attribute) && !isAlone(attribute)) {
        deeper.computeIfAbsent(path.get(depth), key -> new ArrayList<>()).add(attribute);
      } else {
        state(object, depth, attribute, guard);
      }
    }
    deeper.forEach(
        (role, inner) -> {
          int described = clauses.fresh();
          inner.forEach(attribute -> clauses.add(-guard, -isStated(attribute), described));
          object.values.describe(
              role,
              described,
              (term, chosen) -> describe((GroundObject) term, depth + 1, inner, chosen));
        });
  }

  /**
   * Whether no axiom and no other attribute looks at its values, so that the taxonomy is enough.
   */
  private boolean isAlone(Attribute attribute) {
    List<OWLProperty> path = paths.get(attribute);
    return path.size() == 1
        && !theory.roleUses.isMentioned(path.get(0))
        && paths.values().stream()
            .noneMatch(other -> other.size() > 1 && other.get(0).equals(path.get(0)));
  }

  private void state(GroundObject object, int depth, Attribute attribute, int guard) {
    List<OWLProperty> path = paths.get(attribute);
    List<OWLProperty> rest = path.subList(depth, path.size());
    String name = attribute.name();
    if (attribute.kind() == Kind.ORDERED && !Owl.isOwn(path.get(path.size() - 1))) {
      for (int low = 0; low < attribute.levels().size(); low++) {
        for (int high = low; high < attribute.levels().size(); high++) {
          Range ranks = Range.from(low, high + 1).whole();
          demand(
              object,
              clauses.both(
                  guard,
                  grounding.premise(Proposition.Claim.STATES_WHOLE_NUMBERS_WITHIN, name, ranks)),
              completion.concepts.beyond(depth, attribute, ranks));
        }
      }
    } else if (attribute.kind().isRanged()) {
      Kind kind = completion.concepts.literalKind(attribute) == Kind.DATE ? Kind.DATE : Kind.NUMBER;
      stateDatum(object, rest, name, kind, clauses.both(guard, isStated(attribute)));
    } else {
      names(attribute)
          .forEach(
              (one, stated) ->
                  stateName(object, depth, attribute, one, clauses.both(guard, stated)));
      int other = clauses.both(guard, statesOther(attribute));
      if (path.isEmpty() || path.get(path.size() - 1).isOWLObjectProperty()) {
        OWLClassExpression stranger = isAlone(attribute) ? Owl.THING : naming.stranger();
        demand(object, other, Owl.along(rest, stranger));
      } else if (completion.roles.literalKind(attribute, path.get(path.size() - 1)) == Kind.SYMBOL
          || completion.roles.literalKind(attribute, path.get(path.size() - 1)) == Kind.SET) {
        stateDatum(object, rest, name, Kind.SYMBOL, other);
      }
    }
  }

  private void stateName(
      GroundObject object, int depth, Attribute attribute, String name, int guard) {
    List<OWLProperty> path = paths.get(attribute);
    if (depth < path.size()
        && path.get(depth) instanceof OWLObjectProperty role
        && grounding.needsTerms(role)) {
      object.values.describe(
          role,
          guard,
          (term, chosen) -> stateName((GroundObject) term, depth + 1, attribute, name, chosen));
    } else {
      demand(object, guard, completion.concepts.beyond(depth, attribute, Symbols.of(name)));
    }
  }

  private void demand(GroundObject object, int guard, OWLClassExpression type) {
    clauses.add(-guard, object.demand(type));
  }

  private void stateDatum(
      GroundObject object, List<OWLProperty> path, String attribute, Kind kind, int guard) {
    object.values.describe(
        path.get(0),
        guard,
        (term, chosen) -> {
          if (term instanceof GroundDatum datum) {
            datum.state(attribute, kind, chosen);
          } else {
            stateDatum((GroundObject) term, path.subList(1, path.size()), attribute, kind, chosen);
          }
        });
  }

  private int isStated(Attribute attribute) {
    if (attribute.kind().isRanged()) {
      return grounding.premise(Proposition.Claim.STATES_WITHIN, attribute.name(), Range.ALL);
    }
    int stated = clauses.fresh();
    clauses.add(-statesOther(attribute), stated);
    names(attribute).values().forEach(name -> clauses.add(-name, stated));
    return stated;
  }

  private int statesOther(Attribute attribute) {
    return grounding.premise(Proposition.Claim.STATES_OTHER_NAME, attribute.name(), Symbols.NONE);
  }

  private Map<String, Integer> names(Attribute attribute) {
    return statedNames.computeIfAbsent(
        attribute,
        key -> {
          Map<String, Integer> variables = new TreeMap<>();
          for (String name : knownNames(attribute)) {
            variables.put(
                name,
                grounding.premise(
                    Proposition.Claim.STATES_NAME, attribute.name(), Symbols.of(name)));
          }
          return variables;
        });
  }

  /** Those that the ontology can tell from any other name. */
  private Collection<String> knownNames(Attribute attribute) {
    List<OWLProperty> path = paths.get(attribute);
    if (isAlone(attribute)) {
      return theory.hierarchy.unsatisfiable().stream()
          .flatMap(empty -> naming.taxonomy().equivalents(naming.name(empty)).stream())
          .toList();
    }
    if (path.isEmpty() || !(path.get(path.size() - 1) instanceof OWLDataProperty last)) {
      return naming.taxonomy().concepts();
    }
    Kind kind = completion.roles.literalKind(attribute, last);
    if (kind.isRanged()) {
      return new TreeSet<>(completion.roles.sidesOf(last).keySet());
    }
    return kind == Kind.YES_NO ? List.of("no", "yes") : grounding.textsOf(last);
  }
}
