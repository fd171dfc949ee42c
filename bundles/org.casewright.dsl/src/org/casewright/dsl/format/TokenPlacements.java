package org.casewright.dsl.format;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.casewright.dsl.ast.AttributeDecl;
import org.casewright.dsl.ast.BecauseRemark;
import org.casewright.dsl.ast.CaseDecl;
import org.casewright.dsl.ast.DecisionDecl;
import org.casewright.dsl.ast.Declaration;
import org.casewright.dsl.ast.Edit;
import org.casewright.dsl.ast.Holding;
import org.casewright.dsl.ast.Member;
import org.casewright.dsl.ast.PartitionDecl;
import org.casewright.dsl.ast.PatternDecl;
import org.casewright.dsl.ast.Premise;
import org.casewright.dsl.ast.Remark;
import org.casewright.dsl.ast.RuleDecl;
import org.casewright.dsl.ast.TestDecl;
import org.casewright.dsl.format.TokenPlacement.Break;
import org.casewright.dsl.syntax.Parsed;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.jdt.annotation.Nullable;
import org.eclipse.xtext.GrammarUtil;
import org.eclipse.xtext.nodemodel.ILeafNode;
import org.eclipse.xtext.nodemodel.INode;

/** Decides where each token of a file belongs, from the part that it plays in the grammar. */
final class TokenPlacements {
  private static final int STEP = 2;
  private static final int OVERFLOW = 4;
  private static final int ITEM = "  when ".length();
  private static final int RULE_OVERFLOW = ITEM + STEP;
  private static final Set<String> BLOCKS =
      Set.of(
          "CaseDecl",
          "PartitionDecl",
          "DecisionDecl",
          "RuleDecl",
          "PatternDecl",
          "TestDecl",
          "TopMember",
          "Member");
  private static final Set<String> RULE_CLAUSES =
      Set.of(
          "Body when",
          "Body then",
          "PatternDecl given",
          "DecisionDecl values",
          "DecisionDecl copies",
          "DecisionDecl to",
          "DecisionDecl because",
          "TestDecl adapt",
          "TestDecl solve",
          "TestDecl diagnose",
          "TestDecl where",
          "TestDecl expect");
  private static final Map<String, Integer> ALIGNED_CLAUSES =
      Map.of(
          "CaseClause problem",
          11,
          "CaseClause solution",
          11,
          "CaseClause info",
          11,
          "CaseClause note",
          11,
          "PartitionDecl diagnoses",
          12,
          "PartitionDecl findings",
          12);
  private static final Set<String> ITEM_LEADS = Set.of("Body when", "Body then", "Body and");
  private static final Set<String> NO_SPACE_BEFORE = Set.of(",", ":", "%", ")", "]", "}");
  private static final Set<String> NO_SPACE_AFTER = Set.of("(", "[", "{");

  private final List<TokenPlacement> slots = new ArrayList<>();
  private String previousPart = "";
  private String previousText = "";
  private boolean afterBlock;
  private boolean afterOpening;
  private boolean afterMark;
  private int depth;
  private int lineIndent;
  private int overflow;

  private TokenPlacements() {}

  static List<TokenPlacement> of(Parsed file) {
    TokenPlacements slots = new TokenPlacements();
    // An element starts with the first word that follows the start of its node.
    EObject started = null;
    for (INode node : file.root().getAsTreeIterable()) {
      if (node instanceof ILeafNode leaf) {
        if (!leaf.isHidden()) {
          slots.add(leaf.getTotalOffset(), leaf, started);
          started = null;
        }
      } else if (node.hasDirectSemanticElement() && mayStartLine(node.getSemanticElement())) {
        started = node.getSemanticElement();
      }
    }
    return slots.slots;
  }

  private static boolean mayStartLine(EObject element) {
    return element instanceof Declaration
        || element instanceof Premise
        || element instanceof Edit
        || element instanceof Remark
        || element instanceof Member && element.eContainer() instanceof Member;
  }

  private void add(int offset, ILeafNode leaf, @Nullable EObject started) {
    String text = leaf.getText();
    String rule = GrammarUtil.containingRule(leaf.getGrammarElement()).getName();
    String part = rule + " " + text;
    boolean isBlockBrace = isBlockBrace(rule, text);
    Break before;
    if (isBlockBrace) {
      before = brace(text);
    } else {
      before = started == null ? keyword(part) : element(started);
    }
    boolean startsLine = before.isForced();
    int indent =
        startsLine || started instanceof Premise || "}".equals(text) ? lineIndent : overflow;
    slots.add(
        new TokenPlacement(
            offset,
            offset + text.length(),
            startsLine && afterOpening && !isBlockBrace ? Break.FIRST_IN_BLOCK : before,
            indent,
            spaces(rule, text)));
    afterOpening = isBlockBrace && "{".equals(text);
    afterBlock = isBlockBrace && depth == 0;
    previousPart = part;
    previousText = text;
  }

  private boolean isBlockBrace(String rule, String text) {
    boolean isEmptyQuery =
        "TestDecl solve".equals(previousPart)
            || "TestDecl diagnose".equals(previousPart)
            || "TestDecl {".equals(previousPart) && !afterOpening;
    return BLOCKS.contains(rule) && !isEmptyQuery && ("{".equals(text) || "}".equals(text));
  }

  private Break brace(String text) {
    if ("{".equals(text)) {
      depth++;
      return Break.NEVER;
    }
    depth--;
    return line(Break.BLOCK_END, STEP * depth, OVERFLOW);
  }

  private Break element(EObject element) {
    if (element instanceof Declaration declaration) {
      afterMark = false;
      return line(afterBlock || isBlock(declaration) ? Break.PARAGRAPH : Break.ALWAYS, 0, OVERFLOW);
    }
    if (element instanceof Member) {
      return line(Break.ALWAYS, STEP * depth, STEP * depth + OVERFLOW);
    }
    if (element instanceof Remark) {
      boolean joins = afterMark && !(element instanceof BecauseRemark);
      afterMark = !(element instanceof BecauseRemark);
      return line(joins ? Break.NEVER : Break.ALWAYS, STEP, STEP);
    }
    boolean continues = element instanceof Holding holding && holding.getWho() == null;
    return line(
        ITEM_LEADS.contains(previousPart) ? Break.NEVER : continues ? Break.KEPT : Break.ALWAYS,
        ITEM,
        RULE_OVERFLOW);
  }

  private Break keyword(String part) {
    if (ALIGNED_CLAUSES.containsKey(part) || RULE_CLAUSES.contains(part)) {
      return line(Break.ALWAYS, STEP, ALIGNED_CLAUSES.getOrDefault(part, RULE_OVERFLOW));
    }
    if ("Body and".equals(part)) {
      return line(Break.ALWAYS, ITEM - "and ".length(), RULE_OVERFLOW);
    }
    boolean isTied =
        ALIGNED_CLAUSES.containsKey(previousPart)
            || RULE_CLAUSES.contains(previousPart)
            || part.endsWith(" ,")
            || part.endsWith(" :");
    return isTied ? Break.NEVER : Break.KEPT;
  }

  private Break line(Break before, int indent, int overflowIndent) {
    lineIndent = indent;
    overflow = overflowIndent;
    return before;
  }

  private int spaces(String rule, String text) {
    boolean continuesGlob = "Wildcard".equals(rule) && previousPart.startsWith("Text ");
    if (NO_SPACE_BEFORE.contains(text) || NO_SPACE_AFTER.contains(previousText) || continuesGlob) {
      return 0;
    }
    return ALIGNED_CLAUSES.getOrDefault(previousPart, STEP + previousText.length() + 1)
        - STEP
        - previousText.length();
  }

  private static boolean isBlock(Declaration declaration) {
    return declaration instanceof CaseDecl
        || declaration instanceof PartitionDecl
        || declaration instanceof DecisionDecl
        || declaration instanceof PatternDecl
        || declaration instanceof TestDecl
        || declaration instanceof RuleDecl rule && rule.getBody() != null
        || declaration instanceof AttributeDecl attribute
            && !attribute.getMember().getMembers().isEmpty();
  }
}
