package org.casewright.owl.reason;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Set;
import java.util.function.BiConsumer;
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

  /**
   * At least all that the role leads to from these nodes.
   *
   * @param steps of a role whose links HermiT leaves implicit, those that they are made of
   */
  Map<Node, Boolean> follow(
      Map<Node, Boolean> nodes, OWLProperty role, Set<OWLObjectPropertyExpression> steps) {
    Map<Node, Boolean> reached = new LinkedHashMap<>();
    String iri = role.getIRI().toString();
    nodes.forEach(
        (node, certain) ->
            neighbours(node, iri, true)
                .forEach((next, sure) -> reached.merge(next, certain && sure, Boolean::logicalOr)));
    Set<Node> seen = new HashSet<>(nodes.keySet());
    Deque<Node> open = new ArrayDeque<>(steps.isEmpty() ? Set.of() : nodes.keySet());
    while (!open.isEmpty()) {
      Node node = open.remove();
      for (OWLObjectPropertyExpression step : steps) {
        for (Node next :
            neighbours(node, step.getNamedProperty().getIRI().toString(), step.isNamed())
                .keySet()) {
          reached.putIfAbsent(next, false);
          if (seen.add(next)) {
            open.add(next);
          }
        }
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
