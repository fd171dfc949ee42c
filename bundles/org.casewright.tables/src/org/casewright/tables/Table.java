package org.casewright.tables;

import java.nio.file.Path;
import java.util.List;
import org.casewright.runtime.Diagnostic;
import org.casewright.runtime.cases.CaseBase;

/**
 * A table that has been read.
 *
 * @param columns in the file's order
 * @param identifiers the columns that, as the option of that name, keep the cases named as they are
 * @param inputs every file that was read, the table first
 * @param diagnostics warnings and notes
 * @param demands of the queries that have any; none for cases
 */
public record Table(
    CaseBase cases,
    List<ColumnSummary> columns,
    List<String> identifiers,
    List<Path> inputs,
    List<Diagnostic> diagnostics,
    List<DemandCell> demands) {}
