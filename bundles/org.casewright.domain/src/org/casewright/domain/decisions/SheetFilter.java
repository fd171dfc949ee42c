package org.casewright.domain.decisions;

import java.util.ArrayList;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.casewright.domain.Domain;
import org.casewright.domain.open.Queries;
import org.casewright.runtime.InputException;
import org.casewright.runtime.Place;
import org.casewright.runtime.demands.Demand;

/**
 * What is typed to find cases: demands such as {@code price < 900}, or plain words, with semicolons
 * between.
 *
 * @param demands tells by a sheet's row whether the case meets them all
 * @param words all that is no demand
 */
public record SheetFilter(IntPredicate demands, String words) {
  private static final Pattern COMPARISON = Pattern.compile("[^\\s<>=!].*[<>=].*", Pattern.DOTALL);

  /**
   * @throws InputException that says what is wrong with a demand
   */
  public static SheetFilter read(String text, CaseSheet sheet) {
    Domain domain = sheet.domain();
    IntPredicate met = row -> true;
    List<String> words = new ArrayList<>();
    for (String part : Stream.of(text.split(";")).map(String::strip).toList()) {
      if (!isDemand(part, domain)) {
        words.add(part);
        continue;
      }
      for (Demand demand : Queries.demandReader(domain).read(List.of(part), Place.NOWHERE)) {
        // Only the cases that count have been completed by the ontology.
        IntPredicate completed = demand.on(domain.cases());
        IntPredicate stated = demand.on(sheet.cases());
        met =
            met.and(
                row ->
                    sheet.rowInDomain(row).map(completed::test).orElseGet(() -> stated.test(row)));
      }
    }
    return new SheetFilter(met, String.join(" ", words));
  }

  private static boolean isDemand(String part, Domain domain) {
    return COMPARISON.matcher(part).matches()
        || domain.vocabulary().attributes().stream()
            .anyMatch(
                one ->
                    part.startsWith(one.name() + " has ")
                        || part.startsWith(one.name() + " lacks "));
  }
}
