package io.lawful.laws.checker;

import com.sun.source.tree.LambdaExpressionTree;
import com.sun.source.tree.MemberReferenceTree;
import io.lawful.algebra.Semigroup;
import io.vavr.control.Option;
import java.lang.annotation.Annotation;
import java.util.LinkedHashSet;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.TypeMirror;
import org.checkerframework.common.basetype.BaseAnnotatedTypeFactory;
import org.checkerframework.common.basetype.BaseTypeChecker;
import org.checkerframework.framework.type.AnnotatedTypeMirror;
import org.checkerframework.framework.type.treeannotator.ListTreeAnnotator;
import org.checkerframework.framework.type.treeannotator.TreeAnnotator;
import org.checkerframework.javacutil.AnnotationBuilder;
import org.checkerframework.javacutil.TreeUtils;

/**
 * Gives each operator the laws that it is known to obey. Left alone, a lambda would get those that
 * its place asks for.
 */
@SuppressWarnings(
    "nullness:method.invocation") // The framework has its factories finish in their constructors.
final class Operators extends BaseAnnotatedTypeFactory {
  Operators(BaseTypeChecker checker) {
    super(checker);
    for (Property law : Property.values()) {
      addAliasedTypeAnnotation(law.written, AnnotationBuilder.fromClass(elements, law.known));
    }
    postInit();
  }

  @Override
  protected Set<Class<? extends Annotation>> createSupportedTypeQualifiers() {
    return Stream.of(Property.values())
        .flatMap(law -> Stream.of(law.known, law.unknown))
        .collect(Collectors.toCollection(LinkedHashSet::new));
  }

  @Override
  protected TreeAnnotator createTreeAnnotator() {
    return new ListTreeAnnotator(
        super.createTreeAnnotator(),
        new TreeAnnotator(this) {
          @Override
          public Void visitLambdaExpression(LambdaExpressionTree lambda, AnnotatedTypeMirror type) {
            mark(type, law -> false);
            return super.visitLambdaExpression(lambda, type);
          }

          @Override
          public Void visitMemberReference(
              MemberReferenceTree reference, AnnotatedTypeMirror type) {
            mark(type, law -> obeys(reference, law));
            return super.visitMemberReference(reference, type);
          }
        });
  }

  private void mark(AnnotatedTypeMirror type, Predicate<Property> obeyed) {
    for (Property law : Property.values()) {
      type.replaceAnnotation(
          AnnotationBuilder.fromClass(elements, obeyed.test(law) ? law.known : law.unknown));
    }
  }

  private boolean obeys(MemberReferenceTree reference, Property law) {
    ExecutableElement method = TreeUtils.elementFromUse(reference);
    boolean isOperand =
        !(TreeUtils.elementFromTree(reference.getQualifierExpression()) instanceof TypeElement);
    if (isOperand) {
      return overridesCombine(method)
          && isA(TreeUtils.typeOf(reference.getQualifierExpression()), law.structure);
    }
    return Property.ofJdk(method.getEnclosingElement() + "." + method).contains(law);
  }

  private boolean overridesCombine(ExecutableElement method) {
    TypeElement owner = (TypeElement) method.getEnclosingElement();
    return javax.lang.model.util.ElementFilter.methodsIn(
            element(Semigroup.class).getEnclosedElements())
        .stream()
        .anyMatch(stated -> stated.equals(method) || elements.overrides(method, stated, owner));
  }

  private boolean isA(TypeMirror type, Class<?> structure) {
    return types.isSubtype(type, types.erasure(element(structure).asType()));
  }

  private TypeElement element(Class<?> type) {
    return Option.of(elements.getTypeElement(type.getName())).get();
  }
}
