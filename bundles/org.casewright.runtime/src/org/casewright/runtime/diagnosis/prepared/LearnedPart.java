package org.casewright.runtime.diagnosis.prepared;

import java.util.BitSet;
import java.util.List;
import org.casewright.runtime.diagnosis.estimators.Estimator;
import org.casewright.runtime.diagnosis.estimators.FeatureSpace;
import org.casewright.runtime.vocabulary.Attribute;
import org.casewright.runtime.vocabulary.Partition;

/**
 * What is learned within one partition. Nothing in it may be changed.
 *
 * @param scope the diagnoses that it holds
 * @param findings its attributes, with the weights and similarities that they have in it
 */
public record LearnedPart(
    Partition partition,
    BitSet scope,
    List<Attribute> findings,
    List<FeatureSpace.AttributeFeatures> features,
    List<Estimator> estimators) {
  LearnedPart forNewQueries() {
    return new LearnedPart(
        partition,
        scope,
        findings,
        features,
        estimators.stream().map(Estimator::forNewQueries).toList());
  }
}
