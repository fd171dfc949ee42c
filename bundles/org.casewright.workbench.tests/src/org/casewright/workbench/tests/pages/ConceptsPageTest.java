package org.casewright.workbench.tests.pages;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.List;
import java.util.stream.Stream;
import org.casewright.workbench.pages.DomainEditor;
import org.casewright.workbench.tests.Sandbox;
import org.casewright.workbench.tests.Ui;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Text;
import org.eclipse.swt.widgets.Tree;
import org.eclipse.swt.widgets.TreeItem;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;

@ExtendWith(Sandbox.class)
class ConceptsPageTest {
  private static final String PLANTS =
      """
      @prefix : <http://example.org/plants#> .
      @prefix owl: <http://www.w3.org/2002/07/owl#> .
      @prefix rdfs: <http://www.w3.org/2000/01/rdf-schema#> .
      @prefix skos: <http://www.w3.org/2004/02/skos/core#> .
      @prefix obo: <http://www.geneontology.org/formats/oboInOwl#> .
      :Plant a owl:Class .
      :Herb a owl:Class ; rdfs:subClassOf :Plant .
      :Tree a owl:Class ; rdfs:subClassOf :Plant .
      :Coriander a owl:Class ; rdfs:subClassOf :Herb ; obo:hasRelatedSynonym "cilantro" ;
        skos:definition "Grown for its leaves and seeds." .
      :Weed a owl:Class ; rdfs:subClassOf :Plant ; owl:deprecated true .
      """;

  private static List<String> rows(TreeItem... items) {
    return Stream.of(items)
        .flatMap(
            item ->
                Stream.concat(
                    Stream.of(item.getText()),
                    item.getExpanded() ? rows(item.getItems()).stream() : Stream.empty()))
        .toList();
  }

  @Test
  void aBareOntologyOpensAsATreeToSearch() {
    DomainEditor editor = DomainEditor.open(Sandbox.file("plants.ttl", PLANTS)).orElseThrow();
    Ui.settle();
    assertEquals("Concepts", editor.getActivePageInstance().getTitle());
    Composite page = Screen.page(editor, "Concepts");
    Tree tree = Ui.find(page, Tree.class);
    assertEquals(List.of("Plant", "Herb", "Tree"), rows(tree.getItems()));
    Ui.click(page, "Show obsolete");
    Ui.settle();
    assertEquals(List.of("Plant", "Herb", "Tree", "Weed  (obsolete)"), rows(tree.getItems()));

    Ui.find(page, Text.class).setText("Cilan");
    Screen.text(page, "Grown for its leaves");
    assertEquals(List.of("Plant", "Herb", "Coriander"), rows(tree.getItems()));
    Ui.screenshot("concepts");
    Screen.message(Screen.page(editor, "Cases"), "gives concepts, but no cases");
  }
}
