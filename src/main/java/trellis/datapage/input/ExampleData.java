package trellis.datapage.input;

import trellis.demo.Strings;
import trellis.math.InvalidInput;

/** The data sets on offer, each with the model that it is known for. */
public enum ExampleData {
    EARTHQUAKES(
            "earthquakes",
            "Earthquakes",
            "Yearly counts, calm and restless",
            "US Geological Survey, as tabulated by Zucchini and MacDonald",
            "model=hmm&emission=poisson"),
    NILE("nile", "The Nile", "A level that dropped in 1899", "G. W. Cobb (1978), Biometrika 65", "model=level"),
    CO2(
            "co2-weekly",
            "Carbon dioxide",
            "Trend, season and gaps",
            "C. D. Keeling and T. P. Whorf (2004), Scripps Institution of Oceanography",
            ""),
    GNP(
            "us-gnp-growth",
            "US growth",
            "Recessions as a hidden state",
            "J. D. Hamilton (1989), Econometrica\u00a057",
            "model=switching-mean&states=2&lags=4"),
    LAMBDA(
            "lambda-phage",
            "Lambda phage",
            "A genome in two dialects",
            "F. Sanger and others (1982), NCBI RefSeq NC_001416.1",
            "states=2");

    public final String id;
    public final String title;
    public final String point;
    public final String credit;

    /** Where its plan differs from the one that its data suggest, as in a link. */
    public final String settings;

    ExampleData(String id, String title, String point, String credit, String settings) {
        this.id = id;
        this.title = title;
        this.point = point;
        this.credit = credit;
        this.settings = settings;
    }

    public String file() {
        return id + ".csv";
    }

    public static ExampleData of(String id) {
        for (ExampleData example : values()) {
            if (example.id.equals(id)) {
                return example;
            }
        }
        throw new InvalidInput("", "There is no example " + Strings.quoted(id) + ".");
    }
}
