package io.lawful.laws.checker;

import com.sun.source.tree.ExpressionTree;
import com.sun.source.tree.LambdaExpressionTree;
import com.sun.source.tree.MemberReferenceTree;
import com.sun.source.tree.Tree;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.checkerframework.checker.compilermsgs.qual.CompilerMessageKey;
import org.checkerframework.common.basetype.BaseTypeChecker;
import org.checkerframework.common.basetype.BaseTypeVisitor;
import org.checkerframework.framework.type.AnnotatedTypeMirror;

/** Says which law an operator lacks, and how to supply it. */
final class Demands extends BaseTypeVisitor<Operators> {
  Demands(BaseTypeChecker checker) {
    super(checker);
  }

  @Override
  protected Operators createTypeFactory() {
    return new Operators(checker);
  }

  /** The framework would let any lambda or method reference through. */
  @Override
  protected boolean commonAssignmentCheck(
      AnnotatedTypeMirror wanted,
      ExpressionTree tree,
      @CompilerMessageKey String key,
      Object... arguments) {
    boolean isInline = tree instanceof LambdaExpressionTree || tree instanceof MemberReferenceTree;
    return (!isInline || hasLaws(wanted, atypeFactory.getAnnotatedType(tree), tree))
        && super.commonAssignmentCheck(wanted, tree, key, arguments);
  }

  @Override
  protected boolean commonAssignmentCheck(
      AnnotatedTypeMirror wanted,
      AnnotatedTypeMirror given,
      Tree tree,
      @CompilerMessageKey String key,
      Object... arguments) {
    return hasLaws(wanted, given, tree)
        && super.commonAssignmentCheck(wanted, given, tree, key, arguments);
  }

  private boolean hasLaws(AnnotatedTypeMirror wanted, AnnotatedTypeMirror given, Tree tree) {
    List<Property> asked =
        Stream.of(Property.values()).filter(law -> wanted.hasPrimaryAnnotation(law.known)).toList();
    String missing =
        asked.stream()
            .filter(law -> !given.hasAnnotation(law.known))
            .map(law -> law.name().toLowerCase(Locale.ROOT))
            .collect(Collectors.joining(" and "));
    if (!missing.isEmpty()) {
      checker.reportError(tree, "unlawful", missing, Property.claiming(asked));
    }
    return missing.isEmpty();
  }
}
