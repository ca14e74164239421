package trellis.math;

/** Exact rounding by long multiplication and division, for numbers that are extreme or halfway between two doubles. */
final class LongDecimal {
    private static final int POINT = 340;
    private static final double TWO_TO_THE_53 = 9007199254740992.0;

    /** No halfway point has over 1075 decimal places, so later digits matter only in being zero or not. */
    private final int[] digits = new int[POINT + 1080];

    private boolean truncated;
    private int twos;

    /** A positive number from 10⁻³³¹ to 10³³⁰, left scaled by a power of two so that it has at least 53 whole bits. */
    LongDecimal(char[] given, int count, int exponent) {
        for (int i = 0, place = POINT - exponent - count; i < count; i++, place++) {
            if (place < digits.length) {
                digits[place] = given[i] - '0';
            } else {
                truncated |= given[i] != '0';
            }
        }
        int target =
                Math.max(-1074, (int) Math.floor((exponent + count - 1) * Portable.LOG_TEN / Portable.LOG_TWO) - 53);
        while (twos > target) {
            multiply(Math.min(24, twos - target));
        }
        while (twos < target) {
            divide(Math.min(24, target - twos));
        }
    }

    double nearestDouble() {
        while (whole() >= TWO_TO_THE_53) {
            divide(1);
        }
        boolean pastHalf = truncated;
        for (int i = POINT + 1; i < digits.length; i++) {
            pastHalf |= digits[i] != 0;
        }
        boolean up = digits[POINT] > 5 || (digits[POINT] == 5 && (pastHalf || digits[POINT - 1] % 2 == 1));
        return (whole() + (up ? 1 : 0)) * Portable.power(2, twos / 2) * Portable.power(2, twos - twos / 2);
    }

    private double whole() {
        double value = 0;
        for (int i = POINT - 20; i < POINT; i++) {
            value = value * 10 + digits[i];
        }
        return value;
    }

    private void multiply(int bits) {
        for (int i = digits.length - 1, carry = 0; i >= 0; i--) {
            carry += digits[i] << bits;
            digits[i] = carry % 10;
            carry /= 10;
        }
        twos -= bits;
    }

    private void divide(int bits) {
        int rest = 0;
        for (int i = 0; i < digits.length; i++) {
            rest = rest * 10 + digits[i];
            digits[i] = rest >> bits;
            rest -= digits[i] << bits;
        }
        truncated |= rest != 0;
        twos += bits;
    }
}
