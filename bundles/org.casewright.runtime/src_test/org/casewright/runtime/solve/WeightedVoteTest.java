package org.casewright.runtime.solve;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.Optional;
import java.util.stream.DoubleStream;
import org.casewright.runtime.similarity.Retrieval;
import org.casewright.runtime.vocabulary.Attribute;
import org.casewright.runtime.vocabulary.Kind;
import org.casewright.runtime.vocabulary.Range;
import org.casewright.runtime.vocabulary.Side;
import org.casewright.runtime.vocabulary.Value;
import org.junit.jupiter.api.Test;

class WeightedVoteTest {
  @Test
  void votesThatCancelGiveZeroAndSmallVotesStay() {
    assertEquals(Optional.of(Range.point(0)), mean(0.1, 0.2, -0.3));
    assertEquals(Optional.of(Range.point(0)), mean(0.7, -0.1, -0.6));
    assertEquals(Optional.of(Range.point(2e-30)), mean(1e-30, 3e-30));
  }

  private static Optional<Value> mean(double... numbers) {
    WeightedVote vote =
        new WeightedVote(
            Attribute.of("dose", Kind.NUMBER, Side.SOLUTION),
            new Retrieval(3, 0, Retrieval.Average.MEAN, false));
    DoubleStream.of(numbers).forEach(number -> vote.add(Range.point(number), 1));
    return vote.result();
  }
}
