"""What pages share: the table, controls, forms, links and the visitor's store."""
