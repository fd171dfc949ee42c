package org.casewright.dsl.syntax;

import com.google.common.collect.Iterables;
import com.google.common.collect.Lists;
import java.io.StringReader;
import java.util.List;
import org.casewright.dsl.ast.Declaration;
import org.casewright.dsl.ast.Document;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.xtext.nodemodel.ICompositeNode;
import org.eclipse.xtext.nodemodel.INode;
import org.eclipse.xtext.nodemodel.impl.AbstractNode;
import org.eclipse.xtext.nodemodel.impl.NodeModelBuilder;
import org.eclipse.xtext.nodemodel.util.NodeModelUtils;
import org.eclipse.xtext.parser.IParseResult;
import org.eclipse.xtext.parser.IParser;
import org.eclipse.xtext.parser.antlr.IPartialParsingHelper;
import org.eclipse.xtext.util.ReplaceRegion;

/**
 * Parses only the declarations around an edit. Xtext's own helper parses all of a file again when
 * the edit leaves a syntax error, as most keystrokes do.
 */
@NonNullByDefault({})
public class DeclarationReparser implements IPartialParsingHelper {
  /** Whether a line starts a declaration depends on the four words after its first. */
  private static final int MARGIN = 4;

  @Override
  public IParseResult reparse(IParser parser, IParseResult previous, ReplaceRegion edit) {
    ICompositeNode root = previous.getRootNode();
    StringBuilder edited = new StringBuilder(root.getText());
    edit.applyTo(edited);
    List<INode> old = Lists.newArrayList(root.getChildren());
    // The first node is empty, and stands for the file itself.
    if (old.size() == 1) {
      return parser.parse(new StringReader(edited.toString()));
    }
    int from = Math.max(1, countUpTo(old, edit.getOffset()) - 1 - MARGIN);
    int to = Math.min(old.size(), countUpTo(old, edit.getEndOffset()) + MARGIN);
    int start = old.get(from).getTotalOffset();
    boolean reachesEnd =
        to + MARGIN >= old.size() || !(old.get(to + MARGIN) instanceof ICompositeNode);
    int growth = edit.getText().length() - edit.getLength();
    int end = reachesEnd ? edited.length() : old.get(to + MARGIN).getTotalOffset() + growth;
    int kept = reachesEnd ? end : old.get(to).getTotalOffset() + growth;

    IParseResult part = parser.parse(new StringReader(edited.substring(start, end)));
    List<INode> fresh = Lists.newArrayList(part.getRootNode().getChildren());
    int taken = reachesEnd ? fresh.size() : countUpTo(fresh, kept - start - 1);
    if (!reachesEnd
        && (taken == fresh.size() || fresh.get(taken).getTotalOffset() != kept - start)) {
      // The edit reaches further, as the start of a comment does.
      return parser.parse(new StringReader(edited.toString()));
    }

    List<Declaration> declarations = declarations(previous);
    List<Declaration> added =
        List.copyOf(declarations(part).subList(0, countBefore(part, kept - start)));
    int index = countBefore(previous, start);
    declarations.subList(index, countBefore(previous, kept - growth)).clear();
    declarations.addAll(index, added);
    new NodeSplicer()
        .refill(
            root,
            Iterables.concat(
                old.subList(0, from),
                fresh.subList(1, taken),
                old.subList(reachesEnd ? old.size() : to, old.size())),
            edited.toString());
    return ResumingParser.result(previous.getRootASTElement(), root);
  }

  private static int countUpTo(List<INode> nodes, int offset) {
    return (int) nodes.stream().takeWhile(node -> node.getTotalOffset() <= offset).count();
  }

  private static int countBefore(IParseResult result, int offset) {
    return (int)
        declarations(result).stream()
            .takeWhile(one -> NodeModelUtils.getNode(one).getTotalOffset() < offset)
            .count();
  }

  private static List<Declaration> declarations(IParseResult result) {
    return ((Document) result.getRootASTElement()).getDeclarations();
  }

  /** Only a builder may change nodes. */
  private static final class NodeSplicer extends NodeModelBuilder {
    void refill(ICompositeNode root, Iterable<INode> children, String text) {
      ICompositeNode holder = newRootNode(text);
      children.forEach(child -> addChild(holder, (AbstractNode) child));
      replaceChildren((AbstractNode) holder, (AbstractNode) root);
      setCompleteContent(root, text);
      // Replacing a node by itself counts all offsets anew.
      replaceAndTransferLookAhead(root.getFirstChild(), root);
    }

    @Override
    protected void checkValidNewChild(AbstractNode child) {
      // The children come from other trees, which are given up.
    }
  }
}
