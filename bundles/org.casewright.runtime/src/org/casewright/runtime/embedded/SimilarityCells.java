package org.casewright.runtime.embedded;

import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import org.casewright.runtime.Numbers;
import org.casewright.runtime.vocabulary.DifferenceUnit;
import org.casewright.runtime.vocabulary.Falloff;
import org.casewright.runtime.vocabulary.LocalSimilarity;

/**
 * A local similarity as a row of cells: its sort, then its parts. A list starts with its length.
 */
final class SimilarityCells {
  private final Iterator<String> cells;

  private SimilarityCells(List<String> cells) {
    this.cells = cells.iterator();
  }

  static LocalSimilarity read(List<String> cells) {
    return new SimilarityCells(cells).similarity();
  }

  static List<String> of(LocalSimilarity similarity) {
    List<String> cells = new ArrayList<>();
    write(similarity, cells);
    return cells;
  }

  private static void write(LocalSimilarity similarity, List<String> cells) {
    if (similarity instanceof LocalSimilarity.Linear linear) {
      add(cells, "linear", linear.span());
    } else if (similarity instanceof LocalSimilarity.TwoSided sides) {
      cells.add("sides");
      write(sides.below(), cells);
      write(sides.above(), cells);
      cells.add(sides.unit().name());
    } else if (similarity instanceof LocalSimilarity.PointCurve curve) {
      add(cells, curve.ratio() ? "ratios" : "curve", curve.points().size());
      curve.points().forEach(point -> add(cells, Numbers.exact(point.at()), point.similarity()));
    } else if (similarity instanceof LocalSimilarity.ByGrams grams) {
      add(cells, "grams", grams.length());
    } else if (similarity instanceof LocalSimilarity.Cyclic cyclic) {
      add(cells, "cyclic", cyclic.period());
      write(cyclic.within(), cells);
    } else if (similarity instanceof LocalSimilarity.PairTable table) {
      add(cells, "pairs", table.entries().size());
      for (LocalSimilarity.PairSimilarity pair : table.entries()) {
        cells.addAll(List.of(Tsv.cell(pair.first()), Tsv.cell(pair.second())));
        add(cells, pair.directed() ? "directed" : "mutual", pair.similarity());
      }
    } else if (similarity instanceof LocalSimilarity.SymbolTree tree) {
      cells.add("tree");
      write(tree.root(), cells);
      cells.addAll(List.of(tree.source().name(), tree.target().name()));
    } else if (similarity instanceof LocalSimilarity.MemberCover cover) {
      cells.addAll(
          List.of("cover", cover.covered().name(), cover.total().name(), cover.partners().name()));
      write(cover.member(), cells);
    } else if (similarity instanceof LocalSimilarity.ByWords words) {
      add(cells, "words", words.topics().size());
      words.topics().forEach(topic -> write(topic, cells));
    } else if (similarity instanceof LocalSimilarity.ByEdits edits) {
      cells.addAll(List.of("edits", String.valueOf(edits.verbatim())));
    } else {
      cells.add(similarity instanceof LocalSimilarity.Exact ? "exact" : "default");
    }
  }

  private static void write(LocalSimilarity.WordTopic topic, List<String> cells) {
    add(cells, Tsv.cell(topic.name()), topic.phrases().size());
    topic.phrases().forEach(one -> add(cells, Tsv.cell(one.phrase()), one.weight()));
  }

  private static void write(Falloff falloff, List<String> cells) {
    add(cells, falloff.word(), falloff.parameters());
  }

  private static void write(LocalSimilarity.SymbolNode node, List<String> cells) {
    add(cells, node.name().map(Tsv::cell).orElse(""), node.similarity(), node.children().size());
    node.children().forEach(child -> write(child, cells));
  }

  private static void add(List<String> cells, String first, double... numbers) {
    cells.add(first);
    for (double number : numbers) {
      cells.add(Numbers.exact(number));
    }
  }

  private LocalSimilarity similarity() {
    String sort = cells.next();
    return switch (sort) {
      case "default" -> LocalSimilarity.DEFAULT;
      case "exact" -> new LocalSimilarity.Exact();
      case "edits" -> new LocalSimilarity.ByEdits(Boolean.parseBoolean(cells.next()));
      case "words" -> new LocalSimilarity.ByWords(list(this::topic));
      case "linear" -> new LocalSimilarity.Linear(number());
      case "sides" ->
          new LocalSimilarity.TwoSided(falloff(), falloff(), DifferenceUnit.valueOf(cells.next()));
      case "curve", "ratios" ->
          new LocalSimilarity.PointCurve(
              list(() -> new LocalSimilarity.ScorePoint(number(), number())),
              sort.equals("ratios"));
      case "grams" -> new LocalSimilarity.ByGrams((int) number());
      case "cyclic" -> new LocalSimilarity.Cyclic(number(), similarity());
      case "pairs" -> new LocalSimilarity.PairTable(list(this::pair));
      case "tree" ->
          new LocalSimilarity.SymbolTree(
              node(),
              LocalSimilarity.InnerValue.valueOf(cells.next()),
              LocalSimilarity.InnerValue.valueOf(cells.next()));
      case "cover" ->
          new LocalSimilarity.MemberCover(
              LocalSimilarity.CoveredSet.valueOf(cells.next()),
              LocalSimilarity.MemberTotal.valueOf(cells.next()),
              LocalSimilarity.PartnerUse.valueOf(cells.next()),
              similarity());
      default -> throw new IllegalStateException("There is no similarity " + sort);
    };
  }

  private LocalSimilarity.WordTopic topic() {
    return new LocalSimilarity.WordTopic(
        Tsv.name(cells.next()),
        list(() -> new LocalSimilarity.WeightedPhrase(Tsv.name(cells.next()), number())));
  }

  private Falloff falloff() {
    String sort = cells.next();
    return switch (sort) {
      case "linear" -> new Falloff.PowerFall(number(), number(), number());
      case "step" -> new Falloff.StepFall(number());
      case "smooth" -> new Falloff.SmoothFall(number(), number());
      case "constant" -> new Falloff.ConstantFall(number());
      default -> throw new IllegalStateException("There is no falloff " + sort);
    };
  }

  private LocalSimilarity.PairSimilarity pair() {
    String first = Tsv.name(cells.next());
    String second = Tsv.name(cells.next());
    boolean directed = cells.next().equals("directed");
    return new LocalSimilarity.PairSimilarity(first, second, number(), directed);
  }

  private LocalSimilarity.SymbolNode node() {
    String name = cells.next();
    return new LocalSimilarity.SymbolNode(
        name.isEmpty() ? Optional.empty() : Optional.of(Tsv.name(name)),
        number(),
        list(this::node));
  }

  private <T> List<T> list(Supplier<T> element) {
    List<T> elements = new ArrayList<>();
    for (int left = (int) number(); left > 0; left--) {
      elements.add(element.get());
    }
    return elements;
  }

  private double number() {
    return Double.parseDouble(cells.next());
  }
}
