/** Questions made from formulas: what they give, which answers they accept, and a student's way through them. */
package trellis.demo.quiz;
