"""Make your own: a teacher's deal, the code that carries it in a link, and the sample book that it becomes."""
