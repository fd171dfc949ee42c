package org.casewright.model;

import java.util.HexFormat;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.casewright.model.run.RunPackage;
import org.eclipse.emf.ecore.EAttribute;
import org.eclipse.emf.ecore.EObject;

/**
 * Lets a model's texts hold what XML cannot, such as control characters. Each is stored as U+FDD0,
 * which Unicode keeps for a program's own use, and four hexadecimal digits.
 */
final class XmlCharacters {
  private static final Pattern ILLEGAL =
      Pattern.compile("[\\x00-\\x08\\x0B\\x0C\\x0E-\\x1F\\x{D800}-\\x{DFFF}\\uFDD0\\uFFFE\\uFFFF]");
  private static final Pattern ESCAPED = Pattern.compile("\\uFDD0([0-9a-f]{4})");

  private XmlCharacters() {}

  static void escape(EObject model) {
    replace(
        model,
        text ->
            ILLEGAL
                .matcher(text)
                .replaceAll(
                    found -> "\uFDD0" + HexFormat.of().toHexDigits(found.group().charAt(0))));
  }

  static void unescape(EObject model) {
    replace(
        model,
        text ->
            ESCAPED
                .matcher(text)
                .replaceAll(
                    found ->
                        Matcher.quoteReplacement(
                            Character.toString(HexFormat.fromHexDigits(found.group(1))))));
  }

  private static void replace(EObject object, UnaryOperator<String> change) {
    for (EAttribute attribute : object.eClass().getEAllAttributes()) {
      Object value = object.eGet(attribute);
      if (value instanceof String text) {
        object.eSet(attribute, change.apply(text));
      } else if (value instanceof List<?> values
          && attribute != RunPackage.Literals.RUN__PACKED_ITEMSETS) {
        object.eSet(
            attribute,
            values.stream()
                .map(one -> one instanceof String text ? change.apply(text) : one)
                .toList());
      }
    }
    object.eContents().forEach(part -> replace(part, change));
  }
}
