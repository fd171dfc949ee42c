package org.casewright.engine.solve;

import java.util.List;
import java.util.Optional;
import org.casewright.runtime.Diagnostic;
import org.casewright.runtime.demands.StatedQuery;
import org.casewright.runtime.vocabulary.Description;

/**
 * A query that came as a JSON object.
 *
 * @param name its own, if it has a key such as {@code id}
 * @param values all that it states, of the solution too
 * @param unread the keys whose values count for nothing
 * @param diagnostics warnings, as of a key or a level that the cases do not have
 */
public record JsonQuery(
    Optional<String> name,
    StatedQuery query,
    Description values,
    List<String> unread,
    List<Diagnostic> diagnostics) {}
