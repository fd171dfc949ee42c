package org.casewright.tables.grid;

/**
 * How delimited text is written.
 *
 * @param separator a space stands for any run of spaces and tabs
 * @param spaced whether spaces stand between separators and quotation marks
 */
public record Dialect(char separator, char quote, boolean spaced) {}
