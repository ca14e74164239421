package trellis.datapage;

import trellis.datapage.fit.SavedModel;
import trellis.format.Tree;
import trellis.math.InvalidInput;

/** Model files as text. */
record ModelJson(SessionHost host) {
    String write(SavedModel file) {
        return host.toJson(file.members());
    }

    SavedModel read(String json) {
        Tree tree = host.parseJson(json);
        if (tree == null) {
            throw new InvalidInput("", "This is not a saved model: it is not JSON.");
        }
        return SavedModel.read(tree);
    }
}
