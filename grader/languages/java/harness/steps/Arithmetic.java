package redink.steps;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;

/** Python's arithmetic, on plain values. */
final class Arithmetic {
  private Arithmetic() {}

  static Object apply(String operator, Object left, Object right) {
    if (left instanceof Number one && right instanceof Number other) {
      boolean isWhole = Values.isWhole(one) && Values.isWhole(other) && !operator.equals("/");
      if (!isWhole || operator.equals("**") && other.doubleValue() < 0) {
        return onFractions(operator, one.doubleValue(), other.doubleValue());
      }
      return Values.narrowest(
          onWholes(operator, new BigInteger(one.toString()), new BigInteger(other.toString())));
    }
    if (operator.equals("*") && left instanceof BigInteger && !(right instanceof Number))
      return apply(operator, right, left);
    List<Object> items = new ArrayList<>();
    boolean isText = left instanceof String;
    if (operator.equals("+")
        && (isText ? right instanceof String : left instanceof List && right instanceof List)) {
      items.addAll(Values.items(left));
      items.addAll(Values.items(right));
    } else if (operator.equals("*")
        && (isText || left instanceof List)
        && right instanceof BigInteger times) {
      for (int round = 0; round < times.intValue(); round++) items.addAll(Values.items(left));
    } else {
      throw new Misfit(
          "bad operand types for "
              + operator
              + ": "
              + Values.typeOf(left)
              + " and "
              + Values.typeOf(right));
    }
    return isText ? Values.joined(items) : items;
  }

  private static BigInteger onWholes(String operator, BigInteger one, BigInteger other) {
    return switch (operator) {
      case "+" -> one.add(other);
      case "-" -> one.subtract(other);
      case "*" -> one.multiply(other);
      case "**" -> one.pow(other.intValueExact());
      case "%" -> one.remainder(other).add(other).remainder(other);
      default -> one.subtract(onWholes("%", one, other)).divide(other);
    };
  }

  private static double onFractions(String operator, double one, double other) {
    return switch (operator) {
      case "+" -> one + other;
      case "-" -> one - other;
      case "*" -> one * other;
      case "/" -> one / other;
      case "**" -> Math.pow(one, other);
      case "%" -> one - other * Math.floor(one / other);
      default -> Math.floor(one / other);
    };
  }
}
