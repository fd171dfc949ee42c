package org.casewright.engine.solve;

import java.util.Map;
import org.casewright.domain.Domain;
import org.casewright.domain.open.Queries;
import org.casewright.runtime.InputException;
import org.casewright.runtime.Place;
import org.casewright.runtime.Severity;
import org.casewright.runtime.demands.DemandReader;
import org.casewright.tables.ObjectQueries;
import org.casewright.tables.ObjectQueries.ObjectQuery;

/** Reads one JSON object with the reader of query files. Safe for any thread. */
public final class JsonQueryReader {
  private final ObjectQueries objects;
  private final DemandReader demands;

  public JsonQueryReader(Domain domain) {
    objects = Queries.objectReader(domain);
    demands = Queries.demandReader(domain, objects);
  }

  /** After this, reading touches no file. */
  public void prepare() {
    objects.prepare();
  }

  /**
   * @param object of maps, lists, texts, numbers, truth values and nulls
   * @throws InputException for a value, a demand or a misspelt key that cannot be read
   */
  public JsonQuery read(Map<?, ?> object) {
    ObjectQuery read = objects.read(object);
    Queries alone = Queries.of(read.table(), demands);
    return new JsonQuery(
        read.name(),
        alone.stated().get(0),
        alone.cases().get(0).values(),
        read.unread(),
        alone.diagnostics().stream()
            .filter(one -> one.severity() == Severity.WARNING)
            .map(one -> one.at(Place.NOWHERE))
            .toList());
  }
}
