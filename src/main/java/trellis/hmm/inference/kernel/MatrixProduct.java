package trellis.hmm.inference.kernel;

/**
 * A square matrix laid out for products with vectors. Its weights are held in fields, because WebAssembly checks the
 * bounds of every read from an array. Each output is summed in the order of the inputs, whatever the layout. Viterbi's
 * step is a product too, with maxima in place of sums and sums in place of products.
 */
public interface MatrixProduct {
    /** The weight of each input in each output. */
    @FunctionalInterface
    interface Weights {
        double of(int input, int output);
    }

    void multiply(double[] vector, double[] into);
}
