package org.casewright.engine.solve;

import java.util.List;
import java.util.Optional;
import org.casewright.runtime.Diagnostic;
import org.casewright.runtime.demands.StatedQuery;

/**
 * A query that came as a JSON object.
 *
 * @param name its own, if it has a key such as {@code id}
 * @param diagnostics warnings of keys that the cases do not have
 */
public record JsonQuery(Optional<String> name, StatedQuery query, List<Diagnostic> diagnostics) {}
