package org.casewright.domain.ontology;

import static org.casewright.domain.ontology.Fixtures.PREFIXES;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.casewright.domain.CaseSource;
import org.casewright.domain.Domain;
import org.casewright.domain.open.Opener;
import org.casewright.runtime.Diagnostic;
import org.casewright.runtime.Progress;
import org.casewright.runtime.vocabulary.Description;
import org.casewright.runtime.vocabulary.Range;
import org.casewright.runtime.vocabulary.Side;
import org.casewright.runtime.vocabulary.Symbols;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** An ontology gives all that it says, or is refused. */
class WholeOntologyTest {
  private static final String TABLE = "food,method\nLime,zest\nLeek,poach\nLime,zest\n";
  private static final Set<String> LIME = Set.of("food = Lime", "food = Fruit");
  private static final String CONTEXT =
      """
      "@context": {"@base": "http://example.invalid/o/",
        "below": {"@id": "http://www.w3.org/2000/01/rdf-schema#subClassOf", "@type": "@id"}}""";
  private static final String RDF_XML =
      """
      <rdf:RDF xmlns:rdf="http://www.w3.org/1999/02/22-rdf-syntax-ns#" xmlns:rdfs="http://www.w3.org/2000/01/rdf-schema#"
          xml:base="http://example.invalid/o">
        <rdfs:Class rdf:about="#Lime"><rdfs:subClassOf rdf:resource="#Fruit"/></rdfs:Class>
      </rdf:RDF>""";
  private static final String OWL_XML =
      """
      <Ontology xmlns="http://www.w3.org/2002/07/owl#" xml:base="http://example.invalid/o">
      <SubClassOf><Class IRI="#Lime"/><Class IRI="#Fruit"/></SubClassOf></Ontology>""";

  @TempDir Path folder = Path.of("");

  @Test
  void readsSkosHoweverItsTermsAreDeclared() {
    for (String scheme :
        List.of(
            ":Lime skos:broader :Fruit .",
            ":c_101 a skos:Concept ; xl:prefLabel :l1 ; skos:broader :c_102 . :l1 a xl:Label ; xl:literalForm 'Lime'@en . :c_102 xl:prefLabel [ xl:literalForm 'Fruit' ] .",
            "xl:prefLabel a owl:ObjectProperty . xl:literalForm a owl:DatatypeProperty . :c_101 xl:prefLabel :Lime ; skos:broader :Fruit . :Lime a xl:Label ; xl:literalForm 'Lime'@en .",
            "<http://example.invalid/o> a owl:Ontology ; owl:imports <http://www.w3.org/2008/05/skos-xl>, <http://purl.org/dc/terms/> . :Lime <http://purl.org/iso25964/skos-thes#broaderGeneric> :Fruit .",
            ":kindOf rdfs:subPropertyOf skos:broader . :Lime a skos:Concept ; :kindOf :Fruit .",
            ":kind a owl:ObjectProperty ; rdfs:subPropertyOf skos:narrower . :Fruit a skos:Concept ; :kind :Lime .",
            ":Fruit a skos:Concept ; skos:narrower :Lime ; skos:inScheme :s . :s a skos:ConceptScheme .",
            "<http://example.invalid/o> a owl:Ontology ; owl:imports <http://www.w3.org/2004/02/skos/core> . :Lime skos:broaderTransitive :Fruit .",
            "skos:broader a owl:ObjectProperty . :Lime a owl:NamedIndividual, skos:Concept ; skos:broader :Fruit ; skos:exactMatch :Q13195 .",
            ":c_101 a skos:Concept ; skos:prefLabel 'Limette'@de, 'Lime'@en ; skos:broader :c_102 ; :editor 'A' . :c_102 skos:prefLabel 'Fruit' .")) {
      assertEquals(LIME, lime(turtle(scheme)), scheme);
    }
  }

  @Test
  void aCaseMayNameASkosConcept() {
    Domain domain =
        cases(
            ":Lime a skos:Concept ; skos:broader :Fruit . :a a :Dish ; :food :Lime ; :hasSolution :zest .");
    assertEquals(
        Set.of("Dish", "food = Lime", "food = Fruit"), Fixtures.phi(domain, 0, Side.PROBLEM));
  }

  @Test
  void readsJsonLdUnderAnyNameAndWithAContextBesideIt() {
    String lime = ", \"@id\": \"Lime\", \"below\": \"Fruit\"}";
    assertEquals(LIME, lime(Fixtures.write(folder, "food.json", "{" + CONTEXT + lime)));
    Path commented = Fixtures.write(folder, "food.json", "// fruit\n{" + CONTEXT + lime);
    assertEquals("ontology-syntax", Fixtures.refusal(() -> lime(commented)).code());
    Fixtures.write(folder, "terms.jsonld", "{" + CONTEXT + "}");
    assertEquals(
        LIME,
        lime(Fixtures.write(folder, "food.jsonld", "{\"@context\": \"terms.jsonld\"" + lime)));
  }

  @Test
  void refusesWhatAParserWouldPassOver() {
    String lime = "{" + CONTEXT + ", \"@id\": \"Lime\", ";
    Map<String, String> causes =
        Map.of(
            lime + "\"belwo\": \"Fruit\"}",
            "belwo",
            lime + "\"rdfs:subClassOf\": \"Fruit\"}",
            "rdfs:subClassOf",
            lime + "\"below\": \"Fruit\", \"below\": \"Food\"}",
            "below",
            lime + "\"below\": \"Fruit\"} {}",
            "JSON-LD",
            PREFIXES + ":Lime rdfs:subclassOf :Fruit .",
            "subclassOf",
            PREFIXES + ":Lime rdfs:subClassOf [ a owl:Restriction ; owl:onProperty :p ] .",
            "incomplete",
            OWL_XML.replace("SubClassOf", "SubclassOf"),
            "SubclassOf",
            "format-version: 1.2\n\n[Instance]\nid: F:1\n\n[Term]\nid: F:2\n",
            "[Instance]",
            "Prefix(:=<http://example.invalid/o#>) Ontology(DLSafeRule(Body(ClassAtom(:Lime Variable(:x))) Head(ClassAtom(:Fruit Variable(:x)))))",
            "SWRL");
    String list =
        "<rdf:Description rdf:about='#a'><rdf:type rdf:resource='#Dish'/><side xmlns='http://example.invalid/o#' rdf:parseType='Collection'>"
            + "<rdf:Description rdf:about='#rice'/></side></rdf:Description></rdf:RDF>";
    Path listed = Fixtures.write(folder, "food.owl", RDF_XML.replace("</rdf:RDF>", list));
    assertTrue(Fixtures.refusal(() -> lime(listed)).message().contains("is a list"));
    causes.forEach(
        (text, cause) -> {
          Diagnostic refusal =
              Fixtures.refusal(() -> lime(Fixtures.write(folder, "food.owl", text)));
          assertTrue(refusal.message().contains(cause), refusal.toString());
        });
  }

  @Test
  void refusesAFileThatEndsWithinAStatement() {
    for (String text :
        List.of(
            RDF_XML,
            OWL_XML,
            "{" + CONTEXT + ", \"@id\": \"Lime\", \"below\": \"Fruit\"}",
            PREFIXES
                + ":Lime a owl:Class ; rdfs:label \"a lime\"@en ; :seeds 12 ; rdfs:subClassOf :Fruit .",
            "Prefix(:=<http://example.invalid/o#>) Ontology(Declaration(Class(:Lime)) SubClassOf(:Lime :Fruit))")) {
      assertEquals(LIME, lime(Fixtures.write(folder, "food.owl", text)), text);
      for (int length = text.length() - 60; length < text.length(); length++) {
        Path file = Fixtures.write(folder, "food.owl", text.substring(0, length));
        assertEquals(
            "ontology-syntax",
            Fixtures.refusal(() -> lime(file)).code(),
            text.substring(0, length));
      }
    }
  }

  @Test
  void decodesXmlAsItDeclares() throws IOException {
    Path file = folder.resolve("food.owl");
    for (String encoding : List.of("KOI8-R", "Shift_JIS", "UTF-16", "UTF-8")) {
      String text =
          "<?xml version='1.0' encoding='" + encoding + "'?>" + RDF_XML.replace("Fruit", "Плод");
      Files.writeString(file, text, Charset.forName(encoding));
      assertEquals(Set.of("food = Lime", "food = Плод"), lime(file), encoding);
    }
    Files.writeString(
        file,
        "<?xml version='1.0' encoding='UTF-8'?>" + RDF_XML.replace("Fruit", "Früchte"),
        Charset.forName("ISO-8859-1"));
    assertEquals("wrong-encoding", Fixtures.refusal(() -> lime(file)).code());
  }

  @Test
  void catalogsFollowTheOasisOrder() {
    Path main =
        turtle(
            "<http://example.invalid/o> a owl:Ontology ; owl:imports <http://example.invalid/a/b.ttl> .");
    Fixtures.write(folder, "right/b.ttl", PREFIXES + ":Lime rdfs:subClassOf :Fruit .");
    Fixtures.write(folder, "wrong/b.ttl", PREFIXES + ":Lime rdfs:subClassOf :Mineral .");
    Fixtures.write(folder, "wrong/a/b.ttl", PREFIXES + ":Lime rdfs:subClassOf :Mineral .");
    String exact = "<uri name='http://example.invalid/a/b.ttl' uri='%s'/>";
    String rewrite = "<rewriteURI uriStartString='http://example.invalid/%s' rewritePrefix='%s/'/>";
    for (String name : List.of("right", "wrong")) {
      catalog(
          name + "/c.xml",
          "<nextCatalog catalog='../catalog-v001.xml'/>" + exact.formatted("b.ttl"));
    }
    for (String entries :
        List.of(
            rewrite.formatted("a/", "wrong") + exact.formatted("right/b.ttl"),
            rewrite.formatted("", "wrong") + rewrite.formatted("a/", "right"),
            "<nextCatalog catalog='wrong/c.xml'/><uriSuffix uriSuffix='/b.ttl' uri='right/b.ttl'/>",
            "<nextCatalog catalog='wrong/c.xml'/><delegateURI uriStartString='http://example' catalog='right/c.xml'/>",
            "<nextCatalog catalog='catalog-v001.xml'/><nextCatalog catalog='right/c.xml'/><nextCatalog catalog='wrong/c.xml'/>")) {
      catalog("catalog-v001.xml", entries);
      assertEquals(LIME, lime(main), entries);
    }
  }

  @Test
  void textOfAnyDatatypeFitsItsRange() {
    Map.of(
            "xsd:anyURI",
            "'http://example.invalid/ä b'^^xsd:anyURI",
            "xsd:hexBinary",
            "'0F'^^xsd:hexBinary",
            "xsd:token",
            "'a'^^xsd:token",
            "<http://www.w3.org/1999/02/22-rdf-syntax-ns#langString>",
            "'a'@en")
        .forEach(
            (type, text) ->
                assertEquals(
                    1,
                    cases(
                            ":p a owl:DatatypeProperty ; rdfs:range "
                                + type
                                + " . :a a :Dish ; :p "
                                + text
                                + " ; :hasSolution :zest .")
                        .cases()
                        .size()));
  }

  @Test
  void undeclaredPropertiesOfIndividualsAreFacts() {
    Domain domain =
        cases(
            ":side rdfs:range :Food . :a a :Dish ; rdfs:comment 'good' ; :side [ :colour :green ] ; :hasSolution :zest .");
    assertEquals(
        Set.of("Dish", "side has Food", "side.colour = green"),
        Fixtures.phi(domain, 0, Side.PROBLEM));
  }

  @Test
  void severalNumbersAreTheIntervalThatTheySpan() {
    Domain domain =
        cases(
            ":a a :Dish ; :grams 20, 50 ; :hasSolution :zest . :b a :Dish ; :grams 30 ; :hasSolution :poach .");
    assertEquals(
        new Range(20, true, 50, true), domain.cases().problem(0).get("grams").orElseThrow());
  }

  @Test
  void aQueryMayNameAPartOfOneCase() {
    Domain domain =
        cases(
            """
        :a a :Dish ; :side :rice ; :hasSolution :steam . :rice a :Grain ; :grams 80 .
        :b a :Dish ; :side :leek ; :hasSolution :poach . :leek a :Bulb ; :grams 50 .""");
    Description query =
        domain
            .entailment()
            .complete(Description.EMPTY.with("side", Symbols.of("Leek")), Progress.NONE)
            .orElseThrow();
    for (String attribute : List.of("side", "side.grams")) {
      assertEquals(
          domain.cases().problem(1).get(attribute).orElseThrow(),
          query.get(attribute).orElseThrow());
    }
  }

  @Test
  void aSolutionThatFollowsFromAClassCountsAsStated() {
    String schema =
        """
        Declaration(ObjectProperty(:hasSolution)) SubClassOf(:Dish ObjectSomeValuesFrom(:hasSolution :Method))
        SubClassOf(:Soup :Dish) SubClassOf(:Broth :Soup) SubClassOf(:Soup ObjectSomeValuesFrom(:hasSolution :Boil))
        SubClassOf(:Simmer :Boil) SubClassOf(:Boil :Method)
        """;
    for (String cases :
        List.of(
            "ClassAssertion(:Broth :a) ClassAssertion(:Soup :b) ClassAssertion(ObjectSomeValuesFrom(:hasSolution :Simmer) :b) ClassAssertion(:Dish :c)",
            "SubClassOf(:a :Broth) SubClassOf(:b :Soup) SubClassOf(:b ObjectSomeValuesFrom(:hasSolution :Simmer)) SubClassOf(:c :Dish)")) {
      Domain domain =
          Opener.open(CaseSource.of(Fixtures.ontology(folder, schema + cases)), Progress.NONE);
      List<String> ids = domain.cases().ids();
      assertEquals(
          Symbols.of("Boil"),
          domain.stated().solution(ids.indexOf("a")).get("hasSolution").orElseThrow(),
          cases);
      assertEquals(
          Symbols.of("Simmer"),
          domain.stated().solution(ids.indexOf("b")).get("hasSolution").orElseThrow(),
          cases);
      assertTrue(
          !ids.contains("c") || domain.stated().solution(ids.indexOf("c")).values().isEmpty(),
          cases);
    }
  }

  @Test
  void aDeepBranchNeedsNoReasonerAndOtherDepthIsRefused() {
    int depth = 10_000;
    String axioms =
        IntStream.range(1, depth)
                .mapToObj(at -> "SubClassOf(:k" + at + " :k" + (at - 1) + ")")
                .collect(Collectors.joining("\n"))
            + "SubClassOf(:Lime :k9999) SubClassOf(:k0 ObjectSomeValuesFrom(:taste :Sour)) EquivalentClasses(:Fruit ObjectSomeValuesFrom(:taste :Sour))";
    Domain domain = Fixtures.open(TABLE, Fixtures.ontology(folder, axioms));
    assertEquals(depth + 2, domain.vocabulary().taxonomy().ancestors("Lime").size());
    assertEquals(
        "nested-too-deeply",
        Fixtures.refusal(
                () -> lime(Fixtures.ontology(folder, axioms + "DisjointClasses(:Lime :Leek)")))
            .code());
  }

  private void catalog(String name, String entries) {
    Fixtures.write(
        folder,
        name,
        "<catalog xmlns='urn:oasis:names:tc:entity:xmlns:xml:catalog'>" + entries + "</catalog>");
  }

  private Path turtle(String triples) {
    return Fixtures.turtle(folder, triples);
  }

  private Domain cases(String triples) {
    return Opener.open(CaseSource.of(turtle(triples)), Progress.NONE);
  }

  private static Set<String> lime(Path ontology) {
    return Fixtures.phi(Fixtures.open(TABLE, ontology), 0, Side.PROBLEM);
  }
}
