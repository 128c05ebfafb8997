"""Readers and writers of trees and sentences."""
