package org.casewright.dsl.names;

import org.casewright.dsl.ast.Word;

/** A word of a file, and what it names. */
public record Mention(Symbol symbol, Word word, boolean declares) {}
