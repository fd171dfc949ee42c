package org.casewright.dsl.format;

/**
 * A token, and how it wants to be placed.
 *
 * @param indent of its line, if it starts one
 * @param spaces before it, if it does not
 */
record TokenPlacement(int offset, int end, Break before, int indent, int spaces) {
  /** Whether a line ends before a token. */
  enum Break {
    /** Only if a comment forces it. */
    NEVER,
    /** If the author broke the line there. */
    KEPT,
    ALWAYS,
    /** Always, with no empty line before it. */
    FIRST_IN_BLOCK,
    /** Likewise, for the brace that closes a block. */
    BLOCK_END,
    /** With an empty line before it. */
    PARAGRAPH;

    boolean isForced() {
      return this != NEVER && this != KEPT;
    }
  }
}
