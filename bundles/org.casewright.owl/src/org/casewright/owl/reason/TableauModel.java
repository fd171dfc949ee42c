package org.casewright.owl.reason;

import java.util.ArrayDeque;
import java.util.Collection;
import java.util.Deque;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Set;
import java.util.function.BiConsumer;
import org.casewright.owl.terms.RoleUses;
import org.semanticweb.HermiT.model.AtomicRole;
import org.semanticweb.HermiT.tableau.ExtensionTable;
import org.semanticweb.HermiT.tableau.Node;
import org.semanticweb.HermiT.tableau.Tableau;
import org.semanticweb.owlapi.model.OWLObjectPropertyExpression;
import org.semanticweb.owlapi.model.OWLProperty;

/**
 * The model that HermiT has just built, as a graph. Each label and node comes with whether it is
 * certain: derived without any choice between alternatives, and so present in every model.
 */
final class TableauModel {
  private final ExtensionTable.Retrieval labels;
  private final ExtensionTable.Retrieval outgoing;
  private final ExtensionTable.Retrieval incoming;
  private final Map<Node, Map<String, Map<Node, Boolean>>> successors = new HashMap<>();
  private final Map<Node, Map<String, Map<Node, Boolean>>> predecessors = new HashMap<>();

  TableauModel(Tableau tableau) {
    ExtensionTable edges = tableau.getExtensionManager().getTernaryExtensionTable();
    labels =
        tableau
            .getExtensionManager()
            .getBinaryExtensionTable()
            .createRetrieval(new boolean[] {false, true}, ExtensionTable.View.TOTAL);
    outgoing = edges.createRetrieval(new boolean[] {false, true, false}, ExtensionTable.View.TOTAL);
    incoming = edges.createRetrieval(new boolean[] {false, false, true}, ExtensionTable.View.TOTAL);
  }

  void forEachLabel(Node node, BiConsumer<Object, Boolean> action) {
    labels.getBindingsBuffer()[1] = node;
    for (labels.open(); !labels.afterLast(); labels.next()) {
      action.accept(labels.getTupleBuffer()[0], labels.getDependencySet().isEmpty());
    }
  }

  /** At least all that the role leads to from these nodes. */
  Map<Node, Boolean> follow(Map<Node, Boolean> nodes, OWLProperty role, RoleUses uses) {
    Map<Node, Boolean> reached = new LinkedHashMap<>();
    String iri = role.getIRI().toString();
    nodes.forEach(
        (node, certain) ->
            neighbours(node, iri, true)
                .forEach((next, sure) -> reached.merge(next, certain && sure, Boolean::logicalOr)));
    // HermiT leaves implicit the links that follow from transitivity or from a chain.
    Set<OWLObjectPropertyExpression> steps = uses.stepsOf(role);
    walk(nodes.keySet(), steps, false).forEach(node -> reached.putIfAbsent(node, false));
    for (OWLObjectPropertyExpression step : steps) {
      if (uses.isTransitive(step) && uses.atOrBelow(role).contains(step)) {
        walk(nodes.keySet().stream().filter(nodes::get).toList(), Set.of(step), true)
            .forEach(node -> reached.put(node, true));
      }
    }
    return reached;
  }

  /** What one or more of the steps lead to. */
  private Set<Node> walk(
      Collection<Node> starts, Set<OWLObjectPropertyExpression> steps, boolean onlyCertain) {
    Set<Node> reached = new LinkedHashSet<>();
    Deque<Node> open = new ArrayDeque<>(starts);
    while (!steps.isEmpty() && !open.isEmpty()) {
      Node node = open.remove();
      for (OWLObjectPropertyExpression step : steps) {
        neighbours(node, step.getNamedProperty().getIRI().toString(), step.isNamed())
            .forEach(
                (next, sure) -> {
                  if ((sure || !onlyCertain) && reached.add(next)) {
                    open.add(next);
                  }
                });
      }
    }
    return reached;
  }

  private Map<Node, Boolean> neighbours(Node node, String role, boolean forward) {
    return (forward ? successors : predecessors)
        .computeIfAbsent(
            node,
            key -> {
              Map<String, Map<Node, Boolean>> edges = new HashMap<>();
              readEdges(node, forward, true, edges);
              // A blocked node was not expanded: it goes on as its blocker does.
              if (node.isDirectlyBlocked()) {
                readEdges(node.getBlocker(), forward, false, edges);
              }
              return edges;
            })
        .getOrDefault(role, Map.of());
  }

  private void readEdges(
      Node node, boolean forward, boolean own, Map<String, Map<Node, Boolean>> into) {
    ExtensionTable.Retrieval edges = forward ? outgoing : incoming;
    edges.getBindingsBuffer()[forward ? 1 : 2] = node;
    for (edges.open(); !edges.afterLast(); edges.next()) {
      if (edges.getTupleBuffer()[0] instanceof AtomicRole role) {
        into.computeIfAbsent(role.getIRI(), key -> new LinkedHashMap<>())
            .merge(
                (Node) edges.getTupleBuffer()[forward ? 2 : 1],
                own && edges.getDependencySet().isEmpty(),
                Boolean::logicalOr);
      }
    }
  }
}
