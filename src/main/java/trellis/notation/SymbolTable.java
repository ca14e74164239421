package trellis.notation;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What the book's symbols become. A row has the book's form, Rabiner's and that of control, as {@link SymbolRule} reads
 * them. The first row that fits is used, and an empty cell passes on to later rows. A letter means different things in
 * different models, such as K for a count or a gain, so each kind of model has rows of its own before the shared ones.
 */
@SuppressWarnings("ImmutableEnumChecker") // the rows are read when first needed
public enum SymbolTable {
    HMM("""
            &(z_{nk})           ; &_t(j)              ;
            γ(z_{1k}^{(r)})     ; γ_1^{(r)}(j)        ;
            &(z_# = %)          ; &_#(%)              ;
            &(z_#$ =            ; &_#$(               ;
            &(z_#)              ; &_#(q_#)            ;
            ξ(z_{n−1,j}, z_{n%}); ξ_{t−1}(i, %)       ;
            ξ(z_#, z_%)         ; ξ_#(q_#, q_%)       ;
            ξ(z_#$ =            ; ξ_#$(               ;
            ", $z_#$ =          ; ,~                  ;
            p(x_# | z_%$ = @)¶  ; b_@(O_#)$           ;
            p(x_# | z_% = k)    ; b_j(O_#)            ;
            p(x_# | z_%)        ; b_{q_%}(O_#)        ;
            p(x_# | ϕ_k)        ; b_j(O_#)            ;
            p(z_# | z_%)        ; a_{q_% q_#}         ;
            p(z_1)              ; π_{q_1}             ;
            p(X)                ; P(O | λ)            ;
            p(X, Z)             ; P(O, Q | λ)         ;
            p(T)                ; p_i(d)              ;
            p                   ; P                   ;
            T+1                 ; d                   ;
            T                   ; d−1                 ;
            A_{kk}              ; a_{ii}              ; A_{ii}
            A_#                 ; a_#                 ;
            A$(                 ; a$(                 ;
            μ_{ik}              ; b_j(v_k)            ;
            x_{ni}              ; [O_t = v_k]         ;
            ω                   ; ㏑δ                 ;
            λ                   ; μ                   ;
            Σ                   ; U                   ; R
            k_#                 ; q^*_#               ; x^*_#
            j                   ; i                   ; i
            k                   ; j                   ; j
            K                   ; N                   ; M
            V                   ; M                   ;
            R                   ;                     ; S
            r                   ;                     ; s
            """),
    KALMAN("""
            μ_0                 ;                     ; x̂_{1|0}
            μ_#                 ;                     ; x̂_{#|#}
            ": $μ$ =            ;                     ; : mean~
            μ                   ;                     ; x̂_{k|k}
            μ̂_#                 ;                     ; x̂_{#|N}
            μ̂                   ;                     ; x̂_{k|N}
            m_#                 ;                     ; x̂_{#|<}
            m                   ;                     ; x̂_{k|k−1}
            "smoothed $V_#      ;                     ; smoothed $P_{#|N}
            V_#                 ;                     ; P_{#|#}
            ", $V$ =            ;                     ; , var~
            V                   ;                     ; P_{k|k}
            V̂_#                 ;                     ; P_{#|N}
            P_#                 ;                     ; P_{>|#}
            P                   ;                     ; P_{k|k−1}
            x̄                   ; Ō                   ; ẑ
            A                   ;                     ; F
            C                   ;                     ; H
            g                   ;                     ; h
            Γ                   ;                     ; Q
            Σ                   ;                     ; R
            e                   ;                     ; ν
            q                   ; κ                   ;
            """),
    PARTICLE("""
            μ_0                 ;                     ; x̂_{1|0}
            P_0                 ;                     ; P_{1|0}
            A                   ;                     ; F
            Γ                   ;                     ; Q
            Σ                   ;                     ; R
            L_#                 ;                     ; N_#
            L                   ;                     ; N_s
            l                   ;                     ; i
            t                   ; u                   ;
            """);

    /** Rabiner's scaling factor multiplies where the book's divides. */
    private static final String SHARED = """
            z                   ; q                   ; x
            x                   ; O                   ; z
            Z                   ; Q                   ; X
            X                   ; O                   ; Z
            n                   ; t                   ; k
            N                   ; T                   ;
            c_#                 ; c_#^{−1}            ;
            """;

    private final String rows;
    private @Nullable Symbols rabiner;
    private @Nullable Symbols control;

    SymbolTable(String rows) {
        this.rows = rows;
    }

    public Symbols in(Notation notation) {
        if (notation == Notation.BISHOP) {
            return Symbols.BOOK;
        }
        if (rabiner == null || control == null) {
            rabiner = new Symbols(rules(Notation.RABINER), this == HMM);
            control = new Symbols(rules(Notation.CONTROL), false);
        }
        return notation == Notation.RABINER ? rabiner : control;
    }

    private List<SymbolRule> rules(Notation notation) {
        List<SymbolRule> rules = new ArrayList<>();
        String all = rows + SHARED;
        for (int start = 0; start < all.length(); start = all.indexOf('\n', start) + 1) {
            int first = all.indexOf(';', start);
            int second = all.indexOf(';', first + 1);
            String cell = notation == Notation.RABINER
                    ? all.substring(first + 1, second)
                    : all.substring(second + 1, all.indexOf('\n', start));
            if (!cell.trim().isEmpty()) {
                rules.add(new SymbolRule(all.substring(start, first).trim(), cell.trim()));
            }
        }
        return rules;
    }
}
