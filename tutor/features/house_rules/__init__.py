"""The house-rules picker."""
