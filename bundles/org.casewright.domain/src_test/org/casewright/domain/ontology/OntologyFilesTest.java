package org.casewright.domain.ontology;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertSame;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.io.OutputStream;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.atomic.AtomicInteger;
import org.casewright.runtime.Diagnostic;
import org.casewright.runtime.vocabulary.Side;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class OntologyFilesTest {
  private static final String TABLE = "food,method\nLime,zest\nLeek,poach\nLime,zest\n";
  private static final Set<String> LIME = Set.of("food = Lime", "food = Fruit");
  private static final String TURTLE =
      """
      @prefix : <http://example.invalid/o#> . @prefix owl: <http://www.w3.org/2002/07/owl#> .
      @prefix rdfs: <http://www.w3.org/2000/01/rdf-schema#> .
      """;
  private static final String FRUIT =
      TURTLE + ":Lime a owl:Class ; rdfs:subClassOf :Fruit . :Fruit a owl:Class .\n";
  private static final String RDF_XML =
      """
      <rdf:RDF xmlns:rdf="http://www.w3.org/1999/02/22-rdf-syntax-ns#" xmlns:owl="http://www.w3.org/2002/07/owl#"
          xmlns:rdfs="http://www.w3.org/2000/01/rdf-schema#">
        <owl:Class rdf:about="&o;Lime"><rdfs:subClassOf><owl:Class rdf:about="&o;Fruit"/></rdfs:subClassOf></owl:Class>
      </rdf:RDF>""";
  private static final String ENTITY = "<!ENTITY o \"http://example.invalid/o#\">";

  @TempDir Path folder = Path.of("");

  @Test
  void readsEachSyntaxWhateverTheExtension() {
    List<String> texts =
        List.of(
            FRUIT,
            "BASE <http://example.invalid/o>\nprefix rdfs: <http://www.w3.org/2000/01/rdf-schema#>\n<#Lime> rdfs:subClassOf <#Fruit>.",
            "<http://example.invalid/o#Lime> <http://www.w3.org/2000/01/rdf-schema#subClassOf> <http://example.invalid/o#Fruit> .\n",
            "{\"@id\": \"http://example.invalid/o#Lime\",\n\"http://www.w3.org/2000/01/rdf-schema#subClassOf\": {\"@id\": \"http://example.invalid/o#Fruit\"}}",
            "<?xml version=\"1.0\"?>\n<!DOCTYPE rdf:RDF ["
                + ENTITY
                + "]>\n<!-- fruit -->\n"
                + RDF_XML,
            "<Ontology xmlns=\"http://www.w3.org/2002/07/owl#\" xml:base=\"http://example.invalid/o\"><SubClassOf><Class IRI=\"#Lime\"/><Class IRI=\"#Fruit\"/></SubClassOf></Ontology>",
            "# fruit\nPrefix(:=<http://example.invalid/o#>) Ontology(SubClassOf(:Lime :Fruit))",
            "Prefix: : <http://example.invalid/o#>\nOntology:\nClass: Fruit\nClass: Lime SubClassOf: Fruit\n",
            "format-version: 1.2\nontology: food\n\n[Term]\nid: FOOD:0001\nname: Fruit\n\n[Term]\nid: FOOD:0002\nname: Lime\nis_a: FOOD:0001 ! Fruit\n");
    for (String text : texts) {
      assertEquals(LIME, lime(Fixtures.write(folder, "food.owl", text)), text);
      assertEquals(
          LIME,
          lime(Fixtures.write(folder, "food.owl", "\uFEFF" + text.replace("\n", "\r\n"))),
          text);
    }
  }

  @Test
  void reportsTheErrorOfTheIntendedParserWithItsLine() {
    Map<String, String> broken =
        Map.of(
            "JSON-LD",
            "{\"@id\":\n\"x\",\n]",
            "Turtle",
            TURTLE + ":Lime a owl:Class ; [ . \n",
            "RDF/XML",
            "<rdf:RDF xmlns:rdf=\"http://www.w3.org/1999/02/22-rdf-syntax-ns#\">\n\n<rdf:Description></rdf:RDF>",
            "OWL/XML",
            "<Ontology xmlns=\"http://www.w3.org/2002/07/owl#\">\n\n<SubClassOf></Ontology>",
            "functional syntax",
            "Prefix(:=<http://example.invalid/o#>)\nOntology(\nSubClassOf(:Lime))",
            "Manchester syntax",
            "Prefix: : <http://example.invalid/o#>\nOntology:\nClass: Lime SubClassOf: Friut\n",
            "OBO",
            "format-version: 1.2\n[Term]\nno colon here\n");
    broken.forEach(
        (syntax, text) -> {
          Diagnostic error = Fixtures.refusal(() -> lime(Fixtures.write(folder, "food.owl", text)));
          assertTrue(error.message().startsWith("This is not valid " + syntax), error.toString());
          assertEquals(3, error.place().line(), error.toString());
        });
    assertEquals(
        "unknown-ontology-syntax",
        Fixtures.refusal(() -> lime(Fixtures.write(folder, "food.owl", "Lime is a fruit"))).code());
  }

  @Test
  void readsManchesterWithShortDatatypesAndUndeclaredForeignNames() {
    assertEquals(
        LIME,
        lime(
            Fixtures.write(
                folder,
                "food.omn",
                """
        Prefix: : <http://example.invalid/o#>
        Prefix: other: <http://example.invalid/other#>
        Ontology:
        DataProperty: seeds Range: integer
        Class: Lime SubClassOf: other:Fruit
        """)));
  }

  @Test
  void findsImportsByCatalogByDeclaredIriAndInCycles() {
    Path main =
        Fixtures.write(
            folder,
            "main.ttl",
            importing("http://example.invalid/main", "http://example.invalid/middle"));
    assertTrue(Fixtures.refusal(() -> lime(main)).message().contains("example.invalid/middle"));
    Fixtures.write(
        folder,
        "any name.ttl",
        importing("http://example.invalid/middle", "http://example.invalid/far"));
    Path far =
        Fixtures.write(
            folder,
            "sub folder/x.ttl",
            importing("http://example.invalid/far", "http://example.invalid/main") + FRUIT);
    Fixtures.write(
        folder,
        "catalog-v001.xml",
        "<catalog xmlns=\"urn:oasis:names:tc:entity:xmlns:xml:catalog\"><group xml:base=\"sub%20folder/\">"
            + "<uri name=\"http://example.invalid/far\" uri=\"x.ttl\"/></group></catalog>");
    assertEquals(LIME, lime(main));
    assertTrue(Fixtures.open(TABLE, main).inputs().contains(far));
  }

  @Test
  void anImportNeedsNoHeaderToDeclareWhatItsImporterUses() {
    Fixtures.write(
        folder, "terms.ttl", TURTLE + ":taste a owl:ObjectProperty . :Fruit a owl:Class .");
    Path main =
        Fixtures.write(
            folder,
            "main.ttl",
            importing("http://example.invalid/main", "terms.ttl")
                + ":Lime rdfs:subClassOf [ owl:onProperty :taste ; owl:minCardinality 1 ] . :taste rdfs:domain :Fruit .");
    assertEquals(LIME, lime(main));
  }

  @Test
  void opensAgainOnlyWhenAFileChanges() {
    Path file = Fixtures.write(folder, "food.ttl", FRUIT);
    assertSame(Fixtures.open(TABLE, file), Fixtures.open(TABLE, file));
    Fixtures.write(folder, "food.ttl", FRUIT.replace("Fruit", "Plant"));
    assertEquals(Set.of("food = Lime", "food = Plant"), lime(file));
  }

  @Test
  void usesTheNetworkOnlyForImportsAndOnlyWhenAsked() throws IOException {
    AtomicInteger requests = new AtomicInteger();
    HttpServer server =
        HttpServer.create(new InetSocketAddress(InetAddress.getByName("127.0.0.1"), 0), 0);
    server.createContext(
        "/",
        exchange -> {
          requests.incrementAndGet();
          exchange.sendResponseHeaders(200, 0);
          try (OutputStream body = exchange.getResponseBody()) {
            body.write(FRUIT.getBytes(StandardCharsets.UTF_8));
          }
        });
    server.start();
    try {
      String address = "http://127.0.0.1:" + server.getAddress().getPort() + "/fruit";
      Path main =
          Fixtures.write(folder, "main.ttl", importing("http://example.invalid/main", address));
      Path obo =
          Fixtures.write(
              folder, "main.obo", "format-version: 1.2\nontology: x\nimport: " + address + "\n");
      for (Path file : List.of(main, obo)) {
        assertEquals("missing-import", Fixtures.refusal(() -> lime(file)).code());
        assertEquals(
            Set.of("food = Lime"),
            Fixtures.phi(
                Fixtures.open(TABLE, file, Map.of("imports", "optional")), 0, Side.PROBLEM));
      }
      Path json =
          Fixtures.write(
              folder, "remote.jsonld", "{\"@context\": \"" + address + "\", \"@id\": \"Lime\"}");
      assertEquals(
          "missing-context",
          Fixtures.refusal(() -> Fixtures.open(TABLE, json, Map.of("imports", "network"))).code());
      assertEquals(
          LIME,
          lime(
              Fixtures.write(
                  folder,
                  "a.owl",
                  "<!DOCTYPE rdf:RDF SYSTEM \"" + address + "\" [" + ENTITY + "]>" + RDF_XML)));
      for (String kind : List.of("x", "% x")) {
        Path file =
            Fixtures.write(
                folder,
                "b.owl",
                "<!DOCTYPE rdf:RDF [<!ENTITY "
                    + kind
                    + " SYSTEM \""
                    + address
                    + "\">"
                    + ENTITY
                    + "]>"
                    + RDF_XML);
        assertEquals("external-entity", Fixtures.refusal(() -> lime(file)).code());
      }
      assertEquals(0, requests.get());
      assertEquals(
          LIME,
          Fixtures.phi(Fixtures.open(TABLE, main, Map.of("imports", "network")), 0, Side.PROBLEM));
      assertEquals(1, requests.get());
    } finally {
      server.stop(0);
    }
  }

  private static String importing(String iri, String imported) {
    return TURTLE + "<" + iri + "> a owl:Ontology ; owl:imports <" + imported + "> .\n";
  }

  private static Set<String> lime(Path ontology) {
    return Fixtures.phi(Fixtures.open(TABLE, ontology), 0, Side.PROBLEM);
  }

  @Test
  void refusesExpressionsThatAreNestedTooDeeply() {
    int depth = 100_000;
    Path file =
        Fixtures.ontology(
            folder,
            "SubClassOf(:Lime "
                + "ObjectComplementOf(".repeat(depth)
                + ":Fruit"
                + ")".repeat(depth + 1));
    assertEquals("nested-too-deeply", Fixtures.refusal(() -> lime(file)).code());
  }
}
