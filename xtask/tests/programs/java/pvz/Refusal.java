package pvz;

final class Refusal extends Exception {
    private static final long serialVersionUID = 1;

    Refusal(String message) {
        super(message);
    }

    void print() {
        System.out.println("[ERROR] Error: " + getMessage() + "\n");
    }
}
