package org.casewright.discovery.input;

import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.casewright.discovery.settings.MiningSettings.Around;
import org.casewright.discovery.settings.MiningSettings.CaseFilter;
import org.casewright.domain.Domain;
import org.casewright.domain.open.Queries;
import org.casewright.runtime.InputException;
import org.casewright.runtime.Place;
import org.casewright.runtime.Spelling;
import org.casewright.runtime.cases.CaseBase;
import org.casewright.runtime.demands.Demand;
import org.casewright.runtime.similarity.Neighbour;
import org.casewright.runtime.similarity.Neighbours;
import org.casewright.runtime.vocabulary.Attribute;
import org.casewright.runtime.vocabulary.Description;
import org.casewright.runtime.vocabulary.Range;

/** The filter on cases. */
public final class CaseSelection {

  private CaseSelection() {}

  public static Domain select(Domain domain, CaseFilter filter) {
    Domain selected = domain;
    if (!filter.where().isEmpty() || !filter.without().isEmpty()) {
      selected = domain.select(matching(domain, filter));
    }
    if (filter.around().isPresent()) {
      Around around = filter.around().get();
      requireFit(around.target(), domain);
      List<Neighbour> nearest =
          new Neighbours(selected.cases()).nearest(around.target(), around.cases());
      selected = selected.select(nearest.stream().mapToInt(Neighbour::row).sorted().toArray());
    }
    return selected;
  }

  /** The target of a saved run may be older than the types of the cases. */
  private static void requireFit(Description target, Domain domain) {
    for (Attribute attribute : domain.vocabulary().attributes()) {
      if (target
          .get(attribute.name())
          .filter(value -> value instanceof Range != attribute.kind().isRanged())
          .isPresent()) {
        throw new InputException(
            "unfit-target",
            Place.NOWHERE,
            "The problem to mine around has a value of another type than the cases for \""
                + attribute.name()
                + "\".",
            "Give the problem again with --around.");
      }
    }
  }

  private static int[] matching(Domain domain, CaseFilter filter) {
    CaseBase cases = domain.cases();
    Set<String> without = Set.copyOf(filter.without());
    for (String name : filter.without()) {
      if (!cases.ids().contains(name)) {
        throw new InputException(
            "unknown-case",
            Place.NOWHERE,
            "There is no case \"" + name + "\" to leave out.",
            Spelling.suggest(name, cases.ids()));
      }
    }
    IntStream rows =
        IntStream.range(0, cases.size()).filter(row -> !without.contains(cases.id(row)));
    for (Demand demand : Queries.demandReader(domain).read(filter.where(), Place.NOWHERE)) {
      rows = rows.filter(demand.on(cases));
    }
    return rows.toArray();
  }
}
