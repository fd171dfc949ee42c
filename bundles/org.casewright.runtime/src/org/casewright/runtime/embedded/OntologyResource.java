package org.casewright.runtime.embedded;

import java.util.ArrayList;
import java.util.List;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.casewright.runtime.inference.CompiledOntology;
import org.casewright.runtime.inference.IndividualReach;
import org.casewright.runtime.inference.NamedParts;
import org.casewright.runtime.inference.Proposition;
import org.casewright.runtime.vocabulary.Description;

/** A {@link CompiledOntology} as a resource. The first cell of a line tells what it holds. */
public final class OntologyResource {
  public static final String NAME = "inferences.tsv";

  private OntologyResource() {}

  public static String text(CompiledOntology ontology) {
    StringBuilder text = new StringBuilder();
    for (Proposition one : ontology.propositions()) {
      text.append(
          Tsv.line(
              one.meaning().name(),
              Integer.toString(one.variable()),
              Tsv.cell(one.attribute()),
              Tsv.cell(one.value())));
    }
    for (List<Integer> clause : ontology.clauses()) {
      text.append(
          Tsv.line("clause", String.join(" ", clause.stream().map(String::valueOf).toList())));
    }
    IndividualReach reach = ontology.individuals();
    reach
        .links()
        .forEach((name, to) -> text.append(Tsv.line("individual", Tsv.cell(name), Tsv.cell(to))));
    reach.implied().forEach(name -> text.append(Tsv.line("implied", Tsv.cell(name))));
    reach.unsettled().forEach(name -> text.append(Tsv.line("unsettled", Tsv.cell(name))));
    reach.unsettling().forEach(name -> text.append(Tsv.line("unsettling", Tsv.cell(name))));
    ontology
        .parts()
        .all()
        .forEach(
            (part, said) -> {
              List<String> cells = new ArrayList<>(List.of("part", Tsv.cell(part)));
              said.values()
                  .forEach((name, value) -> cells.addAll(List.of(Tsv.cell(name), Tsv.cell(value))));
              text.append(Tsv.line(cells.toArray(String[]::new)));
            });
    return text.toString();
  }

  /** Reads the resource beside the class. */
  public static CompiledOntology read(Class<?> neighbour) {
    List<List<Integer>> clauses = new ArrayList<>();
    List<Proposition> propositions = new ArrayList<>();
    IndividualReach individuals =
        new IndividualReach(
            new TreeMap<>(), new ArrayList<>(), new ArrayList<>(), new ArrayList<>());
    NamedParts parts = new NamedParts();
    for (String[] cells : Tsv.read(neighbour, NAME)) {
      switch (cells[0]) {
        case "clause" -> clauses.add(Stream.of(cells[1].split(" ")).map(Integer::valueOf).toList());
        case "individual" -> individuals.links().put(Tsv.name(cells[1]), Tsv.names(cells[2]));
        case "implied" -> individuals.implied().add(Tsv.name(cells[1]));
        case "unsettling" -> individuals.unsettling().add(Tsv.name(cells[1]));
        case "unsettled" -> individuals.unsettled().add(Tsv.name(cells[1]));
        case "part" -> {
          Description said = Description.EMPTY;
          for (int at = 2; at < cells.length; at += 2) {
            said = said.with(Tsv.name(cells[at]), Tsv.value(cells[at + 1]));
          }
          parts.add(Tsv.names(cells[1]).get(0), Tsv.names(cells[1]).get(1), said);
        }
        default ->
            propositions.add(
                new Proposition(
                    Integer.parseInt(cells[1]),
                    Proposition.Claim.valueOf(cells[0]),
                    Tsv.name(cells[2]),
                    Tsv.value(cells[3])));
      }
    }
    return new CompiledOntology(clauses, propositions, individuals, parts);
  }
}
