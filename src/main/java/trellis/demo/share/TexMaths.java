package trellis.demo.share;

import java.util.List;
import java.util.function.UnaryOperator;
import trellis.demo.Strings;

/** A caption with its maths in TeX. On the way to a PDF, LaTeX drops a Greek letter that is typed as it is. */
final class TexMaths {
    private static final String SYMBOLS = "αβγδεζηθικλμνξπρστυφϕχψωΓΔΘΛΞΠΣΦΨΩ√×±≤≥≈∞→∑";
    private static final List<String> COMMANDS = Strings.split(
            "alpha,beta,gamma,delta,varepsilon,zeta,eta,theta,iota,kappa,lambda,mu,nu,xi,pi,rho,sigma,tau,upsilon,varphi,"
                    + "phi,chi,psi,omega,Gamma,Delta,Theta,Lambda,Xi,Pi,Sigma,Phi,Psi,Omega,surd,times,pm,le,ge,approx,infty,to,sum",
            ',');

    private TexMaths() {}

    /** From the markup of {@link trellis.plot.text.RichText}. The words between the maths go through {@code escape}. */
    static String of(String markup, UnaryOperator<String> escape) {
        String out = "";
        String maths = "";
        boolean marked = false;
        for (int i = 0; i < markup.length(); i++) {
            char c = markup.charAt(i);
            boolean dollar = !marked && markup.startsWith("$$", i);
            // Pandoc does not end maths at a dollar sign that has a digit after it.
            boolean joins = c == '−' || SYMBOLS.indexOf(c) >= 0 || (!maths.isEmpty() && c >= '0' && c <= '9');
            if (c == '$' && !dollar) {
                marked = !marked;
            } else if (marked || joins) {
                boolean hatted = markup.startsWith("\u0302", i + 1);
                maths += hatted ? "\\hat{" + command(c).trim() + "}" : command(c);
                i += hatted ? 1 : 0;
            } else {
                out += closed(maths) + escape.apply(markup.substring(i, i + 1));
                maths = "";
                i += dollar ? 1 : 0;
            }
        }
        return out + closed(maths);
    }

    private static String command(char c) {
        if (c == '\\') {
            // On the page it is only a character, so here it starts no command.
            return "\\backslash ";
        }
        int index = SYMBOLS.indexOf(c);
        return index >= 0
                ? "\\" + COMMANDS.get(index) + " "
                : c == '−' ? "-" : "%#&".indexOf(c) >= 0 ? "\\" + c : "" + c;
    }

    private static String closed(String maths) {
        return maths.isEmpty()
                ? ""
                : "$" + (isBalanced(maths) ? maths : maths.replace("{", "\\{").replace("}", "\\}")).trim() + "$";
    }

    private static boolean isBalanced(String maths) {
        int depth = 0;
        for (int i = 0; depth >= 0 && i < maths.length(); i++) {
            depth += maths.charAt(i) == '{' ? 1 : maths.charAt(i) == '}' ? -1 : 0;
        }
        return depth == 0;
    }
}
