package org.casewright.adaptation.learn;

import java.util.List;
import org.casewright.core.similarity.Retrieval;
import org.casewright.core.vocabulary.Vocabulary;
import org.casewright.rules.Rule;

/**
 * All that solving needs beside the cases.
 *
 * @param vocabulary with the weights and local similarities that the rules assume
 * @param rules the accepted rules, then the learned ones
 */
public record Learned(Vocabulary vocabulary, Retrieval retrieval, List<Rule> rules) {}
