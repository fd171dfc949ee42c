package org.casewright.cli;

/** How results are printed. */
enum Format {
  TEXT,
  CSV,
  JSONL
}
