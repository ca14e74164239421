package trellis.publish.shrink;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.mozilla.javascript.CompilerEnvirons;
import org.mozilla.javascript.Context;
import org.mozilla.javascript.Node;
import org.mozilla.javascript.Parser;
import org.mozilla.javascript.Token;
import org.mozilla.javascript.ast.ArrayLiteral;
import org.mozilla.javascript.ast.AstNode;
import org.mozilla.javascript.ast.AstRoot;
import org.mozilla.javascript.ast.Block;
import org.mozilla.javascript.ast.BreakStatement;
import org.mozilla.javascript.ast.CatchClause;
import org.mozilla.javascript.ast.ConditionalExpression;
import org.mozilla.javascript.ast.ContinueStatement;
import org.mozilla.javascript.ast.DoLoop;
import org.mozilla.javascript.ast.ElementGet;
import org.mozilla.javascript.ast.EmptyExpression;
import org.mozilla.javascript.ast.EmptyStatement;
import org.mozilla.javascript.ast.ExpressionStatement;
import org.mozilla.javascript.ast.ForInLoop;
import org.mozilla.javascript.ast.ForLoop;
import org.mozilla.javascript.ast.FunctionCall;
import org.mozilla.javascript.ast.FunctionNode;
import org.mozilla.javascript.ast.IfStatement;
import org.mozilla.javascript.ast.InfixExpression;
import org.mozilla.javascript.ast.KeywordLiteral;
import org.mozilla.javascript.ast.Label;
import org.mozilla.javascript.ast.LabeledStatement;
import org.mozilla.javascript.ast.Name;
import org.mozilla.javascript.ast.NewExpression;
import org.mozilla.javascript.ast.NumberLiteral;
import org.mozilla.javascript.ast.ObjectLiteral;
import org.mozilla.javascript.ast.ObjectProperty;
import org.mozilla.javascript.ast.ParenthesizedExpression;
import org.mozilla.javascript.ast.PropertyGet;
import org.mozilla.javascript.ast.RegExpLiteral;
import org.mozilla.javascript.ast.ReturnStatement;
import org.mozilla.javascript.ast.Scope;
import org.mozilla.javascript.ast.StringLiteral;
import org.mozilla.javascript.ast.SwitchCase;
import org.mozilla.javascript.ast.SwitchStatement;
import org.mozilla.javascript.ast.ThrowStatement;
import org.mozilla.javascript.ast.TryStatement;
import org.mozilla.javascript.ast.UnaryExpression;
import org.mozilla.javascript.ast.UpdateExpression;
import org.mozilla.javascript.ast.VariableDeclaration;
import org.mozilla.javascript.ast.VariableInitializer;
import org.mozilla.javascript.ast.WhileLoop;
import trellis.publish.shrink.Js.Kind;

/** Parses with Rhino, as TeaVM does its {@code @JSBody} scripts. Syntax that {@link Js} lacks stops the build. */
final class Reader {
    private Reader() {}

    static Js read(String script) {
        CompilerEnvirons settings = new CompilerEnvirons();
        settings.setLanguageVersion(Context.VERSION_ES6);
        return block(new Parser(settings).parse(script, "script", 1));
    }

    private static Js block(@Nullable Node node) {
        Js block = Js.of(Kind.BLOCK);
        if (node != null) {
            addStatements(node, block.parts);
        }
        return block;
    }

    private static void addStatements(Node node, List<Js> into) {
        if (node instanceof AstRoot || isBlock(node)) {
            node.forEach(child -> addStatement(child, into));
        } else {
            addStatement(node, into);
        }
    }

    private static void addStatement(Node node, List<Js> into) {
        if (node instanceof VariableDeclaration declaration) {
            declaration.getVariables().forEach(variable -> into.add(declare(declaration, List.of(variable))));
        } else if (!(node instanceof EmptyStatement)) {
            into.add(statement(node));
        }
    }

    private static boolean isBlock(Node node) {
        return node instanceof Block || node.getClass() == Scope.class;
    }

    private static Js declare(VariableDeclaration declaration, List<VariableInitializer> variables) {
        Js declared = Js.of(Kind.DECLARATION, Token.keywordToName(declaration.getType()));
        for (VariableInitializer variable : variables) {
            Js name = expression(variable.getTarget());
            AstNode value = variable.getInitializer();
            declared.parts.add(value == null ? name : Js.of(Kind.BINARY, "=", name, expression(value)));
        }
        return declared;
    }

    private static Js statement(Node node) {
        if (isBlock(node)) {
            return block(node);
        } else if (node instanceof ExpressionStatement it) {
            return expression(it.getExpression());
        } else if (node instanceof VariableDeclaration it) {
            return declare(it, it.getVariables());
        } else if (node instanceof IfStatement it) {
            return Js.of(Kind.IF, expression(it.getCondition()), block(it.getThenPart()), block(it.getElsePart()));
        } else if (node instanceof WhileLoop it) {
            return Js.of(
                    Kind.FOR, expression(null), expression(it.getCondition()), expression(null), block(it.getBody()));
        } else if (node instanceof ForLoop it) {
            Js start = statement(it.getInitializer());
            return Js.of(
                    Kind.FOR, start, expression(it.getCondition()), expression(it.getIncrement()), block(it.getBody()));
        } else if (node instanceof ForInLoop it) {
            Js variable = statement(it.getIterator());
            Js object = expression(it.getIteratedObject());
            return Js.of(Kind.FOR_EACH, it.isForOf() ? "of" : "in", variable, object, block(it.getBody()));
        } else if (node instanceof DoLoop it) {
            return Js.of(Kind.DO, block(it.getBody()), expression(it.getCondition()));
        } else if (node instanceof LabeledStatement it) {
            Js labelled = statement(it.getStatement());
            for (Label label : it.getLabels()) {
                labelled = Js.of(Kind.LABELLED, label.getName(), labelled);
            }
            return labelled;
        } else if (node instanceof BreakStatement it) {
            return jump("break", it.getBreakLabel());
        } else if (node instanceof ContinueStatement it) {
            return jump("continue", it.getLabel());
        } else if (node instanceof ReturnStatement it) {
            return Js.of(Kind.EXIT, "return", expression(it.getReturnValue()));
        } else if (node instanceof ThrowStatement it) {
            return Js.of(Kind.EXIT, "throw", expression(it.getExpression()));
        } else if (node instanceof TryStatement it) {
            CatchClause caught =
                    it.getCatchClauses().isEmpty() ? null : it.getCatchClauses().get(0);
            Js variable = expression(caught == null ? null : caught.getVarName());
            Js handler = block(caught == null ? null : caught.getBody());
            return Js.of(Kind.TRY, block(it.getTryBlock()), variable, handler, block(it.getFinallyBlock()));
        } else if (node instanceof SwitchStatement it) {
            Js choice = Js.of(Kind.SWITCH, expression(it.getExpression()));
            for (SwitchCase branch : it.getCases()) {
                Js body = block(null);
                if (branch.getStatements() != null) {
                    branch.getStatements().forEach(child -> addStatement(child, body.parts));
                }
                choice.parts.add(Js.of(Kind.CASE, expression(branch.getExpression()), body));
            }
            return choice;
        }
        return expression(node);
    }

    private static Js jump(String keyword, @Nullable Name label) {
        return Js.of(Kind.JUMP, label == null ? keyword : keyword + " " + label.getIdentifier());
    }

    private static Js expression(@Nullable Node node) {
        if (node == null || node instanceof EmptyExpression) {
            return Js.of(Kind.NOTHING);
        } else if (node instanceof Name it) {
            return Js.name(it.getIdentifier());
        } else if (node instanceof StringLiteral it) {
            return Js.of(Kind.STRING, it.getValue());
        } else if (node instanceof NumberLiteral || node instanceof KeywordLiteral || node instanceof RegExpLiteral) {
            return Js.of(Kind.LITERAL, ((AstNode) node).toSource());
        } else if (node instanceof ParenthesizedExpression it) {
            return expression(it.getExpression());
        } else if (node instanceof PropertyGet it && it.getType() == Token.GETPROP) {
            return Js.of(Kind.MEMBER, it.getProperty().getIdentifier(), expression(it.getTarget()));
        } else if (node instanceof ElementGet it && it.getType() == Token.GETELEM) {
            return Js.of(Kind.INDEX, expression(it.getTarget()), expression(it.getElement()));
        } else if (node instanceof FunctionCall it && !it.isOptionalCall()) {
            Js call = list(it instanceof NewExpression ? Kind.NEW : Kind.CALL, it.getArguments());
            call.parts.add(0, expression(it.getTarget()));
            return call;
        } else if (node instanceof UnaryExpression it) {
            return Js.of(Kind.PREFIX, AstNode.operatorToString(it.getOperator()), expression(it.getOperand()));
        } else if (node instanceof UpdateExpression it) {
            Kind kind = it.isPostfix() ? Kind.POSTFIX : Kind.PREFIX;
            return Js.of(kind, AstNode.operatorToString(it.getOperator()), expression(it.getOperand()));
        } else if (node instanceof InfixExpression it && !(it instanceof PropertyGet)) {
            String operator = AstNode.operatorToString(it.getOperator());
            return Js.of(Kind.BINARY, operator, expression(it.getLeft()), expression(it.getRight()));
        } else if (node instanceof ConditionalExpression it) {
            return list(
                    Kind.CONDITIONAL, List.of(it.getTestExpression(), it.getTrueExpression(), it.getFalseExpression()));
        } else if (node instanceof ArrayLiteral it) {
            return list(Kind.ARRAY, it.getElements());
        } else if (node instanceof ObjectLiteral it) {
            return list(Kind.OBJECT, it.getElements());
        } else if (node instanceof ObjectProperty it && !it.isGetterMethod() && !it.isSetterMethod()) {
            return Js.of(
                    it.isMethod() ? Kind.METHOD : Kind.PROPERTY, it.getKey().toSource(), expression(it.getValue()));
        } else if (node instanceof FunctionNode it && isPlain(it)) {
            Kind kind = it.getFunctionType() == FunctionNode.ARROW_FUNCTION ? Kind.ARROW : Kind.FUNCTION;
            Js function = Js.of(kind, list(Kind.PARAMETERS, it.getParams()), block(it.getBody()));
            if (it.getFunctionName() != null) {
                function.parts.add(expression(it.getFunctionName()));
            }
            return function;
        }
        throw new IllegalStateException("The shrinker does not know this syntax: " + ((AstNode) node).toSource());
    }

    private static boolean isPlain(FunctionNode function) {
        return !function.isGenerator() && !function.hasRestParameter() && function.getDefaultParams() == null;
    }

    private static Js list(Kind kind, List<? extends AstNode> nodes) {
        List<Js> parts = new ArrayList<>();
        nodes.forEach(node -> parts.add(expression(node)));
        return new Js(kind, "", parts);
    }
}
