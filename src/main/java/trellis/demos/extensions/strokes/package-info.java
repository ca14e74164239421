/** The figure that reads a handwritten digit with an HMM for each class (Figure 13.11). */
package trellis.demos.extensions.strokes;
