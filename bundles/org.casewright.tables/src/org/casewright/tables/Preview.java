package org.casewright.tables;

import java.util.List;

/**
 * What an import would give.
 *
 * @param rows the first rows as the file spells them, with a text for each of the table's columns
 */
public record Preview(Table table, List<List<String>> rows) {}
